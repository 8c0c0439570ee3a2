//! Tables one after another in a run of bytes. One description of them serves both to write the
//! bytes and to read them.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::TableError;
use crate::threads::on_threads;

/// Hears the share of some work that is done, and can cancel it.
pub(in crate::reduction) type Progress<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);
type Fill<'a> = Box<dyn FnOnce(Progress) -> ControlFlow<()> + Send + 'a>;

const ALIGNMENT: usize = 8;
/// The share of the time that small tables take, roughly.
const SMALL_SHARE: f64 = 0.2;

pub(in crate::reduction) enum Shelf<'a> {
    Stocked(&'a [u8]),
    /// Small tables are written at once. Large ones wait, each with the work that it takes.
    Empty {
        rest: &'a mut [u8],
        waiting: Vec<(usize, Fill<'a>)>,
        progress: Progress<'a>,
        size: usize,
    },
}

impl<'a> Shelf<'a> {
    pub fn empty(bytes: &'a mut [u8], progress: Progress<'a>) -> Shelf<'a> {
        Shelf::Empty { size: bytes.len(), rest: bytes, waiting: Vec::new(), progress }
    }

    /// The next small table, which is made unless it is there.
    pub fn keep<T: FromBytes + IntoBytes + Immutable + KnownLayout>(
        &mut self,
        make: impl FnOnce() -> Vec<T>,
    ) -> Result<&'a [T], TableError> {
        let made = match self {
            Shelf::Stocked(_) => Vec::new(),
            Shelf::Empty { rest, progress, size, .. } => {
                if progress(SMALL_SHARE * (1.0 - rest.len() as f64 / *size as f64)).is_break() {
                    return Err(TableError::Cancelled);
                }
                make()
            }
        };
        let length = self.next(&(made.as_bytes().len() as u64).to_le_bytes(), ALIGNMENT)?;
        let length = u64::read_from_bytes(length).map_err(|_| TableError::WrongSize)?;
        let bytes = self.next(made.as_bytes(), u64::from_le(length) as usize)?;
        <[T]>::ref_from_bytes(bytes).map_err(|_| TableError::WrongSize)
    }

    /// The next large table. On an empty shelf it has no entries until the shelf is opened again.
    pub fn keep_large(
        &mut self,
        length: usize,
        work: usize,
        fill: impl FnOnce(&mut [u8], Progress) -> ControlFlow<()> + Send + 'a,
    ) -> Result<&'a [u8], TableError> {
        let Shelf::Empty { rest, waiting, .. } = self else { return self.next(&[], length) };
        let room = rest.split_off_mut(..length.next_multiple_of(ALIGNMENT));
        let room = &mut room.ok_or(TableError::WrongSize)?[..length];
        waiting.push((work, Box::new(move |progress| fill(room, progress))));
        Ok(&[])
    }

    fn next(&mut self, made: &[u8], length: usize) -> Result<&'a [u8], TableError> {
        let padded = ..length.checked_next_multiple_of(ALIGNMENT).ok_or(TableError::WrongSize)?;
        let room = match self {
            Shelf::Stocked(rest) => rest.split_off(padded),
            Shelf::Empty { rest, .. } => rest.split_off_mut(padded).map(|room| {
                room[..length].copy_from_slice(made);
                &*room
            }),
        };
        Ok(&room.ok_or(TableError::WrongSize)?[..length])
    }

    /// Fills the large tables, the longest job first.
    pub fn stock(self, threads: usize) -> Result<(), TableError> {
        let Shelf::Empty { mut waiting, progress, .. } = self else { return Ok(()) };
        waiting.sort_by_cached_key(|&(work, _)| work);
        let total = waiting.iter().map(|&(work, _)| work as f64).sum::<f64>();
        let done = Mutex::new(vec![0.0; waiting.len()]);
        let waiting = Mutex::new(Vec::from_iter(waiting.into_iter().enumerate()));
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let flows = on_threads(threads, || {
            while let Some((job, (work, fill))) = next() {
                fill(&|share| {
                    let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
                    done[job] = share.max(done[job] / work as f64) * work as f64;
                    progress(SMALL_SHARE + (1.0 - SMALL_SHARE) * done.iter().sum::<f64>() / total)
                })?;
            }
            ControlFlow::Continue(())
        });
        if flows.iter().any(ControlFlow::is_break) { Err(TableError::Cancelled) } else { Ok(()) }
    }
}
