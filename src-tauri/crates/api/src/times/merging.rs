//! Solves from elsewhere, without those that the book has already.

use std::collections::HashSet;

use super::known::Known;
use super::{Book, Entry, Import, Session, SessionInfo, Solve};

impl Book {
    /// The entries that add another timer's new solves, each to the session of its name and puzzle.
    /// Their ids start with `batch`.
    pub fn entries_for_import(&self, import: &Import, batch: &str) -> Vec<Entry> {
        let mut known = Known::among(self.sessions(), |_| true);
        let is_like = |own: &Session, other: &Session| {
            (&own.info.name, &own.info.event) == (&other.info.name, &other.info.event)
        };
        let mut read = Vec::new();
        for session in &import.sessions {
            let twins = known.twins(&Vec::from_iter(&session.all), &session.info.name);
            let home = self.homes_of(&twins).find(|own| is_like(own, session));
            read.push((session, twins, home));
        }
        // Two sessions of one name stay two.
        let mut taken = HashSet::<_>::from_iter(read.iter().filter_map(|it| Some(&it.2?.info.id)));
        let mut entries = Vec::new();
        for (session, twins, home) in read.into_iter().filter(|(_, twins, _)| twins.contains(&None))
        {
            let home = home.or_else(|| {
                self.sessions().find(|own| is_like(own, session) && taken.insert(&own.info.id))
            });
            let home_id =
                home.map_or(format!("{batch}.{}", entries.len()), |it| it.info.id.clone());
            if home.is_none() {
                entries.push(Entry::Session(SessionInfo {
                    id: home_id.clone(),
                    ..session.info.clone()
                }));
            }
            let merged = home.is_some_and(|home| !home.all.is_empty());
            for (solve, _) in session.all.iter().zip(twins).filter(|(_, twin)| twin.is_none()) {
                let (id, session) = (format!("{batch}.{}", entries.len()), home_id.clone());
                entries.push(Entry::Solve(Solve { id, session, merged, ..solve.clone() }));
            }
        }
        entries
    }

    /// The entries that bring back whatever one of Untwist's own backups has and the book lacks or has
    /// deleted. What both have stays as it is in the book.
    pub fn entries_for_backup(&self, stored: Vec<Entry>) -> Vec<Entry> {
        let mut backup = Book::default();
        stored.into_iter().for_each(|entry| backup.take(entry));
        // A file that both sides have imported has other ids on each.
        let mut known = Known::among(self.sessions(), |solve| {
            backup.solve(&solve.id).is_none() || backup.is_gone(&solve.session)
        });
        let mut entries = Vec::new();
        for Session { info: session, all, .. } in backup.sessions() {
            let with_id =
                |solve: &Solve| self.solve(&solve.id).filter(|it| !self.is_gone(&it.session));
            let (same, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| with_id(it).is_some());
            let twins = known.twins(&others, &session.name);
            let home = match self.is_gone(&session.id) {
                true => self.homes_of(&twins).find(|own| backup.is_gone(&own.info.id)),
                false => self.session(&session.id),
            };
            if home.is_none() && (twins.is_empty() || twins.contains(&None)) {
                entries.push(Entry::Session(session.clone()));
            }
            let is_elsewhere = home.is_some_and(|home| home.info.id != session.id);
            let merged =
                home.or(self.session(&session.id)).is_some_and(|home| !home.all.is_empty());
            let same = same.into_iter().map(|solve| (solve, with_id(solve)));
            for (solve, twin) in same.chain(others.into_iter().zip(twins)) {
                let mut new = Solve { merged: merged || solve.merged, ..solve.clone() };
                if let Some(home) = home.filter(|_| is_elsewhere) {
                    (new.id, new.session) =
                        (format!("{}.{}", home.info.id, new.id), home.info.id.clone());
                }
                entries.extend(
                    match twin.or(self.solve(&new.id)) {
                        Some(own) if own.deleted && !solve.deleted => {
                            Some(Solve { deleted: false, ..own.clone() })
                        }
                        Some(_) => None,
                        None => Some(new),
                    }
                    .map(Entry::Solve),
                );
            }
        }
        entries
    }

    fn is_gone(&self, id: &str) -> bool {
        self.session(id).is_none_or(|session| session.info.deleted)
    }

    fn homes_of(&self, twins: &[Option<&Solve>]) -> impl Iterator<Item = &Session> {
        twins.iter().flatten().filter_map(|twin| self.session(&twin.session))
    }
}
