//! Every session and solve, as the entries so far leave them.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};

use untwist_engine::cube::{Event, Puzzle};

use untwist_times::Statistics;

use super::{SessionInfo, Solve};

/// A session or a solve, which takes the place of any earlier one with its id.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Entry {
    Session(SessionInfo),
    Solve(Solve),
}

/// A session with its solves.
#[derive(Debug)]
pub struct Session {
    /// Its name and puzzle.
    pub info: SessionInfo,
    /// With those that are deleted.
    pub(super) all: Vec<Solve>,
    /// Each solve's index, after the date that gives it its place.
    order: BTreeSet<(u32, usize)>,
    /// Worked out when they are first needed, and again after a change to an earlier solve.
    statistics: OnceCell<Statistics>,
}

impl Session {
    pub(super) fn new(info: SessionInfo) -> Session {
        Session { info, all: Vec::new(), order: BTreeSet::new(), statistics: OnceCell::new() }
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

/// All sessions. There is always one for each event, and one for each puzzle on Play.
#[derive(Debug)]
pub struct Book {
    pub(super) sessions: Vec<Session>,
    places: HashMap<String, usize>,
    solves: HashMap<String, (usize, usize)>,
}

impl Default for Book {
    fn default() -> Book {
        let (sessions, places, solves) = Default::default();
        let mut book = Book { sessions, places, solves };
        let played = Event::ALL.into_iter().filter(|&event| event == Event::of(event.puzzle()));
        let played = played.map(|event| SessionInfo::of_play(event.puzzle()));
        for session in Event::ALL.into_iter().map(SessionInfo::built_in).chain(played) {
            book.take(Entry::Session(session));
        }
        book
    }
}

impl Book {
    /// The sessions that are not deleted.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        self.sessions.iter().filter(|session| !session.info.deleted)
    }

    /// The session with this id, even if it is deleted.
    pub fn session(&self, id: &str) -> Option<&Session> {
        Some(&self.sessions[*self.places.get(id)?])
    }

    /// The solve with this id, likewise.
    pub fn solve(&self, id: &str) -> Option<&Solve> {
        self.solves.get(id).map(|&(session, at)| &self.sessions[session].all[at])
    }

    /// Entries that make this book again.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.sessions.iter().flat_map(|session| {
            [Entry::Session(session.info.clone())]
                .into_iter()
                .chain(session.all.iter().cloned().map(Entry::Solve))
        })
    }

    /// Adds or replaces a session or a solve.
    pub fn take(&mut self, entry: Entry) {
        match entry {
            Entry::Session(session) => {
                let place = self.place_of(&session.id);
                self.sessions[place].info = session;
            }
            Entry::Solve(solve) => match self.solves.get(&solve.id) {
                Some(&(place, at)) => {
                    let Session { all, statistics, .. } = &mut self.sessions[place];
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
        self.solves.insert(solve.id.clone(), (place, self.sessions[place].add(solve)));
    }

    /// A session whose own entry is lost still has its solves.
    fn place_of(&mut self, id: &str) -> usize {
        self.places.get(id).copied().unwrap_or_else(|| {
            self.places.insert(id.into(), self.sessions.len());
            self.sessions.push(Session::new(SessionInfo::new(
                id.into(),
                id.into(),
                Event::of(Puzzle::usual()),
            )));
            self.sessions.len() - 1
        })
    }
}
