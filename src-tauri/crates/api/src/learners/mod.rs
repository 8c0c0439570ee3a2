//! The people who learn on this device, and what each has achieved. All windows share their file.

mod records;
mod spacing;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use untwist_engine::cube::{Size, notation};
use untwist_engine::methods::{Case, Repertoire};

use crate::store::Stored;
pub use records::CaseRecord;
use spacing::Card;

const LONGEST_NAME: usize = 40;

/// In the order in which they were added. There is always one, whose id is 0 at first.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Learners(Vec<Learner>);

/// One of them. A day is counted from 1970, where the user is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Learner {
    pub id: u32,
    /// Empty until they give one.
    pub name: String,
    /// The day on which each chapter was first finished, by its code.
    pub chapters: BTreeMap<String, u32>,
    /// By the code of its rule.
    cards: BTreeMap<String, Card>,
    /// The codes of the cases that the trainer asks for.
    pub chosen: Vec<String>,
    /// Their own, by the code of the case.
    algorithms: BTreeMap<String, String>,
    /// By the code of the case, the oldest first.
    times: BTreeMap<String, Vec<CaseTime>>,
    /// The same for recognising it.
    looks: BTreeMap<String, Vec<CaseTime>>,
}

stored_types! {
    /// One try at a case: when it ended in seconds since 1970, its milliseconds, and whether it failed.
    #[derive(Copy)]
    pub struct CaseTime(u32, u32, bool);

    /// Something that a learner has done. Making it twice changes no more than making it once.
    pub struct LearnerChange {
        /// Their id. One that is not known is added.
        pub learner: u32,
        /// What they have done.
        pub change: Change,
    }

    /// What changes.
    #[serde(rename_all = "camelCase")]
    pub enum Change {
        /// They are called this.
        Name(String),
        /// They go, with all that they have achieved.
        Remove,
        /// They have finished a chapter, on this day.
        Chapter(String, u32),
        /// They were asked for a rule's moves on this day, and knew them or not.
        Recall(String, u32, bool),
        /// These cases are to be asked for, or no longer.
        Choose(Vec<String>, bool),
        /// They solve a case by these moves, or with none in the usual way.
        Algorithm(String, String),
        /// A time for a case. It replaces one that differs only in whether it failed.
        Time(String, CaseTime),
        /// That time is not to count.
        Delete(String, CaseTime),
        /// A time for recognising a case.
        Look(String, CaseTime),
    }
}

impl Default for Learners {
    fn default() -> Learners {
        Learners(vec![Learner::default()])
    }
}

impl Stored for Learners {
    const NAME: &str = "learners";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        !self.0.is_empty()
    }
}

impl Learners {
    pub(crate) fn all(&self) -> &[Learner] {
        &self.0
    }

    /// The first stands in for one who has been removed.
    pub(crate) fn get(&self, id: u32) -> &Learner {
        self.0.iter().find(|learner| learner.id == id).unwrap_or(&self.0[0])
    }

    pub(crate) fn apply(&mut self, LearnerChange { learner: id, change }: LearnerChange) {
        let learner = self.entry(id);
        match change {
            Change::Name(name) => learner.name = name.trim().chars().take(LONGEST_NAME).collect(),
            Change::Remove => {
                self.0.retain(|learner| learner.id != id);
                self.0.resize_with(self.0.len().max(1), Learner::default);
            }
            Change::Chapter(code, day) => _ = learner.chapters.entry(code).or_insert(day),
            Change::Recall(code, day, is_known) => {
                learner.cards.entry(code).or_default().ask(day, is_known)
            }
            Change::Choose(codes, is_chosen) => {
                learner.chosen.retain(|code| !codes.contains(code));
                learner.chosen.extend(codes.into_iter().filter(|_| is_chosen));
            }
            Change::Algorithm(code, moves) if moves.is_empty() => {
                _ = learner.algorithms.remove(&code)
            }
            Change::Algorithm(code, moves) => _ = learner.algorithms.insert(code, moves),
            Change::Time(code, time) => time.add_to(learner.times.entry(code).or_default()),
            Change::Delete(code, time) => {
                learner.times.entry(code).or_default().retain(|it| !it.is_same_try(time))
            }
            Change::Look(code, time) => time.add_to(learner.looks.entry(code).or_default()),
        }
    }

    /// Adds those of a backup, and loses nothing that either has.
    pub(crate) fn merge(&mut self, Learners(others): Learners) {
        for other in others {
            // The first learner has one id on every device, whoever they are.
            let free =
                (1..).find(|&id| self.0.iter().all(|learner| learner.id != id)).unwrap_or_default();
            let own = self.entry(other.id);
            if !own.name.is_empty()
                && !other.name.is_empty()
                && own.name != other.name
                && own.id == 0
            {
                own.id = free;
            }
            self.entry(other.id).merge(other);
        }
    }

    fn entry(&mut self, id: u32) -> &mut Learner {
        let at = self.0.iter().position(|learner| learner.id == id).unwrap_or_else(|| {
            self.0.push(Learner { id, ..Learner::default() });
            self.0.len() - 1
        });
        &mut self.0[at]
    }
}

impl Learner {
    pub fn repertoire(&self) -> Repertoire {
        let mut repertoire = Repertoire::default();
        for (code, text) in &self.algorithms {
            if let (Some(case), Ok(moves)) = (Case::named(code), notation::parse(text, Size::Three))
            {
                repertoire.learn(case, &moves);
            }
        }
        repertoire
    }

    fn merge(&mut self, other: Learner) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        for (code, day) in other.chapters {
            self.chapters.entry(code).or_insert(day);
        }
        for (code, card) in other.cards {
            self.cards.entry(code).or_default().merge(card);
        }
        self.chosen.retain(|code| !other.chosen.contains(code));
        self.chosen.extend(other.chosen);
        self.algorithms.extend(other.algorithms);
        for (own, other) in [(&mut self.times, other.times), (&mut self.looks, other.looks)] {
            for (code, times) in other {
                let own = own.entry(code).or_default();
                times.into_iter().for_each(|time| time.add_to(own));
            }
        }
    }
}

impl CaseTime {
    fn is_same_try(self, other: CaseTime) -> bool {
        (self.0, self.1) == (other.0, other.1)
    }

    fn add_to(self, times: &mut Vec<CaseTime>) {
        let [from, to] =
            [self.0, self.0.saturating_add(1)].map(|date| times.partition_point(|it| it.0 < date));
        match times[from..to].iter_mut().find(|it| it.is_same_try(self)) {
            Some(known) => *known = self,
            None => times.insert(to, self),
        }
    }
}
