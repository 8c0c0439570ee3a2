//! Input that may be slow to come. A program may wait for its answer before it writes more, so
//! looking ahead in a pipe needs a time limit.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const CHUNK_BYTES: usize = 64 << 10;

pub(super) trait Arriving: BufRead {
    /// Whether more bytes, or the end, come within this time.
    fn arrives_within(&mut self, patience: Duration) -> bool;
}

/// A file keeps nobody waiting.
impl<R: Read> Arriving for BufReader<R> {
    fn arrives_within(&mut self, _: Duration) -> bool {
        true
    }
}

/// A source that a thread of its own reads.
pub(super) struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    arrived: Option<io::Result<Vec<u8>>>,
}

impl Pipe {
    pub fn new(source: impl Read + Send + 'static) -> io::Result<Pipe> {
        let (sender, chunks) = mpsc::sync_channel(1);
        let mut source = BufReader::with_capacity(CHUNK_BYTES, source);
        std::thread::Builder::new().spawn(move || {
            loop {
                let chunk = source.fill_buf().map(<[u8]>::to_vec);
                let length = chunk.as_ref().map_or(0, Vec::len);
                source.consume(length);
                if sender.send(chunk).is_err() || length == 0 {
                    break;
                }
            }
        })?;
        Ok(Pipe { chunks, chunk: Cursor::default(), arrived: None })
    }

    fn is_used_up(&self) -> bool {
        self.chunk.position() == self.chunk.get_ref().len() as u64
    }
}

impl Arriving for Pipe {
    fn arrives_within(&mut self, patience: Duration) -> bool {
        if self.is_used_up() && self.arrived.is_none() {
            match self.chunks.recv_timeout(patience) {
                Err(RecvTimeoutError::Timeout) => return false,
                received => self.arrived = received.ok(),
            }
        }
        true
    }
}

impl BufRead for Pipe {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.is_used_up()
            && let Some(chunk) = self.arrived.take().or_else(|| self.chunks.recv().ok())
        {
            self.chunk = Cursor::new(chunk?);
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.chunk.consume(amount);
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.chunk.read(buffer)
    }
}
