//! Requests that belong to no page.

use crate::times::Entry;
use serde::Serialize;
use specta::Type;
use untwist_engine::cube;

use super::{AnalysisChoices, NewSolve, PhotoLimits, TimerRules, analyse};
use crate::documents::{Backup, PageChange, Saved, Settings};
use crate::{
    Api, ChosenFile, Layout, LearnerChange, Message, Problem, Puzzle, PuzzleRow, TextFile,
};

/// All that the interface needs before it can draw.
#[derive(Serialize, Type)]
pub struct Start {
    facts: Facts,
    saved: Saved,
    /// One for each file that could not be used.
    warnings: Vec<Message>,
}

/// What is the same at every start.
#[derive(Serialize, Type)]
pub struct Facts {
    puzzles: Vec<PuzzleRow>,
    /// The one that a page starts with.
    usual: Puzzle,
    /// Those of the puzzles that can be solved. The others are asked for when they are wanted.
    layouts: Vec<Layout>,
    analysis: AnalysisChoices,
    photos: PhotoLimits,
    timer: TimerRules,
}

/// What a table would cost.
#[derive(Clone, Serialize, Type)]
pub struct TableOffer {
    megabytes: u32,
    seconds: u32,
}

impl Default for Facts {
    fn default() -> Facts {
        // Deriving a large cube's model would hold up every start.
        let small = cube::Puzzle::all().filter(|&puzzle| cube::Size::of(puzzle).is_some());
        Facts {
            puzzles: cube::Puzzle::all().map(Into::into).collect(),
            usual: Puzzle(cube::Puzzle::usual()),
            layouts: small.map(Layout::of).collect(),
            analysis: analyse::choices(),
            photos: PhotoLimits::OWN,
            timer: TimerRules::OWN,
        }
    }
}

impl Api {
    /// The facts, and the settings and pages as they were left.
    pub fn start(&self) -> Result<Start, Problem> {
        let (saved, warnings) = self.documents.open();
        let warnings = warnings.into_iter().map(Message::from).collect();
        Ok(Start { facts: Facts::default(), saved, warnings })
    }

    /// The shape of a puzzle.
    pub fn layout(&self, Puzzle(puzzle): Puzzle) -> Result<Layout, Problem> {
        Ok(Layout::of(puzzle))
    }

    /// Saves the settings that this window has changed. Says so if a file had to be set aside.
    pub fn save_settings(
        &self,
        before: Settings,
        now: Settings,
    ) -> Result<Option<Message>, Problem> {
        Ok(self.documents.save_settings(&before, &now)?.map(Message::from))
    }

    /// Saves a change to a page, likewise. After a failure, the next change has to be whole.
    pub fn save_page(&self, change: PageChange) -> Result<Option<Message>, Problem> {
        Ok(self.documents.save_page(change)?.map(Message::from))
    }

    /// All that this window has, as one file. That includes what is waiting for a full disk.
    pub fn back_up(
        &self,
        settings: Settings,
        waiting: Vec<NewSolve>,
        learnt: Vec<LearnerChange>,
    ) -> Result<TextFile, Problem> {
        let mut backup = self.documents.back_up(&settings)?;
        let mut learners = self.learners()?;
        learnt.into_iter().for_each(|change| learners.apply(change));
        backup.add_document(&learners);
        let waiting = waiting.into_iter().map(|new| self.solve_of(new).map(Entry::Solve));
        let waiting = waiting.collect::<Result<Vec<_>, _>>()?;
        backup.add_times(self.log().read(&*self.data)?.entries().chain(waiting));
        Ok(TextFile { name: "untwist-backup.json".into(), contents: backup.to_string() })
    }

    /// Replaces the settings and pages with those of a backup, and adds its findings, solves and learners. Nothing is
    /// changed unless all of it is sound. No page can be saved afterwards until the next `start`.
    pub fn restore(&self, backup: ChosenFile) -> Result<(), Problem> {
        let backup = Backup::read(&backup.bytes()?)?;
        let times = backup.times()?;
        let add_times =
            || self.log().add(&*self.data, |book| Ok(book.entries_for_backup(times))).map(drop);
        Ok(self.documents.restore(&backup, &self.notebook, add_times)?)
    }

    /// The table that suits this device, unless proofs already have as good a one.
    pub fn table_on_offer(&self) -> Result<Option<TableOffer>, Problem> {
        Ok(self.engine.tables().optimal_on_offer().map(|table| TableOffer {
            megabytes: (table.bytes / 1_000_000) as u32,
            seconds: table.seconds.ceil() as u32,
        }))
    }
}
