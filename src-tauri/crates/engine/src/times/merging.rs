//! Solves from elsewhere, without those that the book has already.

use std::collections::HashMap;

use super::{Book, Entry, Import, Session, Solve};

/// A CSV has hundredths and local times, and every zone is a multiple of this from UTC.
const ZONE_SECONDS: u32 = 900;

/// What stays the same of a solve through any timer's files, whatever its penalty or comment becomes.
fn fingerprint(solve: &Solve) -> (u32, u32, &str) {
    (solve.milliseconds / 10, solve.date % ZONE_SECONDS, solve.scramble.trim())
}

impl Book {
    /// The entries that add another timer's new solves, each to the session of its name and puzzle.
    /// Their ids start with `batch`.
    pub fn entries_for_import(&self, import: &Import, batch: &str) -> Vec<Entry> {
        let mut known = HashMap::<_, usize>::new();
        for solve in self.sheaves().flat_map(|sheaf| &sheaf.all) {
            *known.entry(fingerprint(solve)).or_default() += 1;
        }
        let named =
            self.sheaves().map(|it| ((&it.session.name, &it.session.event), &it.session.id));
        let (named, mut entries) = (HashMap::<_, _>::from_iter(named), Vec::new());
        for sheaf in &import.sheaves {
            let mut id = named.get(&(&sheaf.session.name, &sheaf.session.event)).copied().cloned();
            for solve in &sheaf.all {
                if let Some(count @ 1..) = known.get_mut(&fingerprint(solve)) {
                    *count -= 1;
                    continue;
                }
                let session = id.get_or_insert_with(|| {
                    let id = format!("{batch}.{}", entries.len());
                    entries
                        .push(Entry::Session(Session { id: id.clone(), ..sheaf.session.clone() }));
                    id
                });
                let (id, session) = (format!("{batch}.{}", entries.len()), session.clone());
                entries.push(Entry::Solve(Solve { id, session, ..solve.clone() }));
            }
        }
        entries
    }

    /// Those entries of one of Untwist's own backups that are new, or bring back a deleted session.
    pub fn entries_for_backup(&self, mut entries: Vec<Entry>) -> Vec<Entry> {
        entries.retain(|entry| match entry {
            Entry::Session(session) => self.sheaf(&session.id).is_none_or(|it| it.session.deleted),
            Entry::Solve(solve) => self.solve(&solve.id).is_none(),
        });
        entries
    }
}
