//! Solves from elsewhere, without those that the book has already.

use std::collections::HashSet;

use super::known::Known;
use super::{Book, Entry, Import, Session, Sheaf, Solve};

impl Book {
    /// The entries that add another timer's new solves, each to the session of its name and puzzle.
    /// Their ids start with `batch`.
    pub fn entries_for_import(&self, import: &Import, batch: &str) -> Vec<Entry> {
        let mut known = Known::among(self.sheaves(), |_| true);
        let is_like = |own: &Sheaf, other: &Sheaf| {
            (&own.session.name, &own.session.event) == (&other.session.name, &other.session.event)
        };
        let mut read = Vec::new();
        for sheaf in &import.sheaves {
            let twins = known.twins(&Vec::from_iter(&sheaf.all), &sheaf.session.name);
            let home = self.homes_of(&twins).find(|own| is_like(own, sheaf));
            read.push((sheaf, twins, home));
        }
        // Two sessions of one name stay two.
        let mut taken =
            HashSet::<_>::from_iter(read.iter().filter_map(|it| Some(&it.2?.session.id)));
        let mut entries = Vec::new();
        for (sheaf, twins, home) in read.into_iter().filter(|(_, twins, _)| twins.contains(&None)) {
            let home = home.or_else(|| {
                self.sheaves().find(|own| is_like(own, sheaf) && taken.insert(&own.session.id))
            });
            let session =
                home.map_or(format!("{batch}.{}", entries.len()), |it| it.session.id.clone());
            if home.is_none() {
                entries
                    .push(Entry::Session(Session { id: session.clone(), ..sheaf.session.clone() }));
            }
            let merged = home.is_some_and(|home| !home.all.is_empty());
            for (solve, _) in sheaf.all.iter().zip(twins).filter(|(_, twin)| twin.is_none()) {
                let (id, session) = (format!("{batch}.{}", entries.len()), session.clone());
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
        let mut known = Known::among(self.sheaves(), |solve| {
            backup.solve(&solve.id).is_none() || backup.is_gone(&solve.session)
        });
        let mut entries = Vec::new();
        for Sheaf { session, all, .. } in backup.sheaves() {
            let with_id =
                |solve: &Solve| self.solve(&solve.id).filter(|it| !self.is_gone(&it.session));
            let (same, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| with_id(it).is_some());
            let twins = known.twins(&others, &session.name);
            let home = match self.is_gone(&session.id) {
                true => self.homes_of(&twins).find(|own| backup.is_gone(&own.session.id)),
                false => self.sheaf(&session.id),
            };
            if home.is_none() && (twins.is_empty() || twins.contains(&None)) {
                entries.push(Entry::Session(session.clone()));
            }
            let is_elsewhere = home.is_some_and(|home| home.session.id != session.id);
            let merged = home.or(self.sheaf(&session.id)).is_some_and(|home| !home.all.is_empty());
            let same = same.into_iter().map(|solve| (solve, with_id(solve)));
            for (solve, twin) in same.chain(others.into_iter().zip(twins)) {
                let mut new = Solve { merged: merged || solve.merged, ..solve.clone() };
                if let Some(home) = home.filter(|_| is_elsewhere) {
                    (new.id, new.session) =
                        (format!("{}.{}", home.session.id, new.id), home.session.id.clone());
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

    fn is_gone(&self, session: &str) -> bool {
        self.sheaf(session).is_none_or(|sheaf| sheaf.session.deleted)
    }

    fn homes_of(&self, twins: &[Option<&Solve>]) -> impl Iterator<Item = &Sheaf> {
        twins.iter().flatten().filter_map(|twin| self.sheaf(&twin.session))
    }
}
