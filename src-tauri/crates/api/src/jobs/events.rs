//! What a job tells its page.

use serde::Serialize;
use specta::Type;

use crate::{Colour, Found, Message, Problem, Step};

/// Where a job stands. It has the kind of its request.
#[derive(Clone, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Report {
    /// A new solution, a proof that none is shorter than some length, or the percentage of the
    /// tables that a large cube waits for.
    Solve { solution: Option<Solution>, at_least: u32, building: Option<u8> },
    /// A further way, a proof that no further one is shorter than some length, or the percentage of a table.
    Goal { way: Option<Way>, at_least: u32, building: Option<u8> },
    /// The share that is done, and the finding, which is partial until the end. `building` is the
    /// percentage of a table that the job waits for, and `warning` why a file could not be used.
    Analysis {
        done: f64,
        finding: Option<Box<Found>>,
        building: Option<u8>,
        warning: Option<Message>,
    },
    /// How much of the table is built.
    Table { percent: u8 },
}

/// What a job tells. Exactly one event other than `progress` comes last.
#[derive(Clone, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum JobEvent {
    Progress { report: Report },
    Done { report: Report },
    Cancelled,
    Failed { problem: Problem },
}

pub(super) type Reporter<'a> = &'a (dyn Fn(Report) + Sync);

/// A solution that has been checked on its cube.
#[derive(Clone, Serialize, Type)]
pub struct Solution {
    pub(super) notation: String,
    pub(super) length: u32,
    /// Whether it is proved that none is shorter.
    pub(super) optimal: bool,
    /// How long the search took to find it.
    pub(super) microseconds: u32,
    pub(super) steps: Vec<Step>,
    /// On a 2x2, the other solutions that are as short.
    pub(super) alternatives: Vec<String>,
}

/// Moves that have been seen to reach a goal.
#[derive(Clone, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Way {
    pub(super) notation: String,
    pub(super) length: u32,
    /// Whether it is proved that none is shorter.
    pub(super) optimal: bool,
    /// Whether it only stands in until the next way comes.
    pub(super) is_provisional: bool,
    /// The colour that it makes a part on, if that was left to the search.
    pub(super) bottom: Option<Colour>,
    /// The colour in front then, if the part has a front.
    pub(super) front: Option<Colour>,
}
