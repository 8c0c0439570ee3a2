//! Every session and solve, as the entries so far leave them.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};

use untwist_cube::Size;

use super::{Session, Solve, Statistics};

/// A session or a solve, which takes the place of any earlier one with its id.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Entry {
    Session(Session),
    Solve(Solve),
}

/// A session with its solves.
#[derive(Debug)]
pub struct Sheaf {
    /// The session.
    pub session: Session,
    /// With those that are deleted.
    pub(super) all: Vec<Solve>,
    /// Each solve's index, after the date that gives it its place.
    order: BTreeSet<(u32, usize)>,
    /// Worked out when they are first needed, and again after a change to an earlier solve.
    statistics: OnceCell<Statistics>,
}

impl Sheaf {
    pub(super) fn new(session: Session) -> Sheaf {
        Sheaf { session, all: Vec::new(), order: BTreeSet::new(), statistics: OnceCell::new() }
    }

    /// Oldest first.
    pub fn solves(&self) -> impl DoubleEndedIterator<Item = &Solve> {
        self.with_deleted().filter(|solve| !solve.deleted)
    }

    pub(super) fn with_deleted(&self) -> impl DoubleEndedIterator<Item = &Solve> {
        self.order.iter().map(|&(_, at)| &self.all[at])
    }

    /// Gives the solve's index. One that has just been made is the latest, whatever the clock says.
    pub(super) fn add(&mut self, solve: Solve) -> usize {
        let latest = self.order.last().map_or(0, |&(date, _)| date);
        let date = if solve.merged && solve.date > 0 { solve.date } else { solve.date.max(latest) };
        if date < latest {
            self.statistics.take();
        } else if let Some(statistics) = self.statistics.get_mut().filter(|_| !solve.deleted) {
            statistics.push(solve.time().outcome());
        }
        self.order.insert((date, self.all.len()));
        self.all.push(solve);
        self.all.len() - 1
    }

    /// Its figures.
    pub fn statistics(&self) -> &Statistics {
        self.statistics.get_or_init(|| self.solves().map(|solve| solve.time().outcome()).collect())
    }
}

/// All sessions. There is always one for each size, and another for each on Play.
#[derive(Debug)]
pub struct Book {
    pub(super) sheaves: Vec<Sheaf>,
    sessions: HashMap<String, usize>,
    solves: HashMap<String, (usize, usize)>,
}

impl Default for Book {
    fn default() -> Book {
        let (sheaves, sessions, solves) = Default::default();
        let mut book = Book { sheaves, sessions, solves };
        let usual = |size: Size| Session::new(size.to_string(), size.to_string(), size);
        for session in
            [usual, Session::of_play].iter().flat_map(|of| [Size::Three, Size::Two].map(of))
        {
            book.take(Entry::Session(session));
        }
        book
    }
}

impl Book {
    /// The sessions that are not deleted.
    pub fn sheaves(&self) -> impl Iterator<Item = &Sheaf> {
        self.sheaves.iter().filter(|sheaf| !sheaf.session.deleted)
    }

    /// The session with this id, even if it is deleted.
    pub fn sheaf(&self, id: &str) -> Option<&Sheaf> {
        Some(&self.sheaves[*self.sessions.get(id)?])
    }

    /// The solve with this id, likewise.
    pub fn solve(&self, id: &str) -> Option<&Solve> {
        self.solves.get(id).map(|&(sheaf, at)| &self.sheaves[sheaf].all[at])
    }

    /// Entries that make this book again.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.sheaves.iter().flat_map(|sheaf| {
            [Entry::Session(sheaf.session.clone())]
                .into_iter()
                .chain(sheaf.all.iter().cloned().map(Entry::Solve))
        })
    }

    /// Adds or replaces a session or a solve.
    pub fn take(&mut self, entry: Entry) {
        match entry {
            Entry::Session(session) => {
                let place = self.place_of(&session.id);
                self.sheaves[place].session = session;
            }
            Entry::Solve(solve) => match self.solves.get(&solve.id) {
                Some(&(place, at)) => {
                    let Sheaf { all, statistics, .. } = &mut self.sheaves[place];
                    if (all[at].time(), all[at].deleted) != (solve.time(), solve.deleted) {
                        statistics.take();
                    }
                    all[at] = solve;
                }
                None => self.add(solve),
            },
        }
    }

    fn add(&mut self, solve: Solve) {
        let place = self.place_of(&solve.session);
        self.solves.insert(solve.id.clone(), (place, self.sheaves[place].add(solve)));
    }

    /// A session whose own entry is lost still has its solves.
    fn place_of(&mut self, id: &str) -> usize {
        self.sessions.get(id).copied().unwrap_or_else(|| {
            self.sessions.insert(id.into(), self.sheaves.len());
            self.sheaves.push(Sheaf::new(Session::new(id.into(), id.into(), Size::Three)));
            self.sheaves.len() - 1
        })
    }
}
