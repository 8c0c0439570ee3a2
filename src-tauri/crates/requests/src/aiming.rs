//! The flags of `solve` that say where to, by which moves, and in how many ways.

use clap::{Args, ValueEnum};
use untwist_engine::cube::{Entry, Face, Size};
use untwist_engine::goals::{Aim, Count, MoveMetric, NamedGoal, Side, Target, read_moves};

use crate::values::parse_count;
use crate::{Failure, say};

#[derive(Args)]
pub struct Aiming {
    #[arg(long, value_name = "CUBE")]
    to: Option<String>,
    #[arg(long, value_name = "NAME[:FACE]", conflicts_with = "to", value_parser = parse_goal)]
    goal: Option<Target>,
    #[arg(long)]
    moves: Option<String>,
    #[arg(long, default_value = "htm", ignore_case = true)]
    metric: MetricName,
    #[arg(long, value_name = "N", conflicts_with_all = ["all", "words"], value_parser = parse_count)]
    count: Option<u64>,
    #[arg(long)]
    all: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MetricName {
    Htm,
    Qtm,
    Stm,
}

impl Aiming {
    pub fn wants_all(&self) -> bool {
        self.all
    }

    pub fn is_to_solved(&self) -> bool {
        self.to.is_none() && self.goal.is_none()
    }

    /// Whether it asks for more than an ordinary solve, which takes no time to speak of.
    pub fn is_particular(&self) -> bool {
        !self.is_to_solved() || self.moves.is_some() || self.count.is_some() || self.all
    }

    /// Whether it asks for nothing but one solution.
    pub fn is_plain(&self) -> bool {
        self.is_to_solved()
            && self.moves.is_none()
            && self.count.unwrap_or(1) == 1
            && !self.all
            && self.metric == MetricName::Htm
    }

    /// Whether the usual two-phase tables are all that it needs.
    pub fn is_ordinary(&self) -> bool {
        let is_reduction = matches!(self.goal, Some(Target::Named(NamedGoal::DominoReduction, _)))
            && (&self.moves, self.count, self.all) == (&None, None, false);
        (is_reduction || !self.is_particular()) && self.metric != MetricName::Qtm
    }

    /// The key of the words for a length.
    pub fn unit(&self) -> &'static str {
        if self.metric == MetricName::Qtm { "command-quarter-turns" } else { "command-moves" }
    }

    /// `start` gives the cube as it was written.
    pub fn aim(
        &self,
        size: Size,
        start: impl FnOnce() -> Result<Entry, Failure>,
    ) -> Result<Aim, Failure> {
        let in_text = |text| move |error| Failure::in_text(error, text, None);
        let target = match &self.to {
            Some(text) => Target::read(text, &start()?).map_err(in_text(text))?,
            None => self.goal.clone().unwrap_or_default(),
        };
        let moves = self.moves.as_ref().map(|text| read_moves(text, size).map_err(in_text(text)));
        let metric = match self.metric {
            MetricName::Htm => MoveMetric::HalfTurn,
            MetricName::Qtm => MoveMetric::QuarterTurn,
            MetricName::Stm => MoveMetric::SliceTurn,
        };
        let count = self.count.unwrap_or(1).try_into().unwrap_or(usize::MAX);
        let count = if self.all { Count::AllShortest } else { Count::AtMost(count) };
        Ok(Aim { target, moves: moves.transpose()?, metric, count, ..Aim::default() })
    }
}

fn parse_goal(text: &str) -> Result<Target, String> {
    const LONG_NAMES: [(&str, &str); 7] = [
        ("firsttwolayers", "f2l"),
        ("edgeorientation", "eo"),
        ("firstblock", "fb"),
        ("roux", "fb"),
        ("domino", "dr"),
        ("dominoreduction", "dr"),
        ("halfturnreduction", "htr"),
    ];
    let text = text.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let (name, faces) = text.split_once(':').unwrap_or((&text, "d"));
    let name = LONG_NAMES.iter().find(|(long, _)| *long == name).map_or(name, |(_, short)| short);
    let goal = NamedGoal::ALL.iter().find(|goal| goal.code() == name).ok_or_else(|| {
        let names = Vec::from_iter(NamedGoal::ALL.iter().map(|goal| goal.code()));
        say!("command-give-goal", names = names.join(", "))
    })?;
    let letters = Vec::from_iter(faces.to_ascii_uppercase().chars().map(Face::from_letter));
    let side = match letters[..] {
        _ if faces == "any" => Side::Any,
        [Some(bottom)] => Side::Bottom(bottom),
        [Some(bottom), Some(front)] if front != bottom && front != bottom.opposite() => {
            Side::BottomAndFront(bottom, front)
        }
        _ => return Err(say!("command-give-side")),
    };
    Ok(Target::Named(*goal, side))
}
