//! The beginner's method as a course: its chapters, the cubes to work on, and its rules.

mod exercise;
mod looking;
mod pieces;
mod rules;
mod set_ups;

use untwist_cube::words::{Message, message};
use untwist_cube::{Colour, Move, Size, Stickers};

pub use exercise::{Beat, Exercise};
pub use looking::Question;
pub use rules::Rule;

use crate::algorithms::{BEGINNER, moves};
use crate::beginner::stage_names;
use crate::held::Held;
use crate::{Picture, Stage, StageName};

/// What one sitting teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The cube of its course.
    pub size: Size,
    /// What it is about.
    pub topic: Topic,
}

/// What a chapter is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The pieces and the turns.
    Pieces,
    /// One stage.
    Stage(StageName),
    /// All stages in a row.
    Whole,
}

impl Chapter {
    /// Those of one cube's course, in order.
    pub fn all(size: Size) -> impl Iterator<Item = Chapter> {
        let topics = [Topic::Pieces].into_iter().chain(stage_names(size).map(Topic::Stage));
        topics.chain([Topic::Whole]).map(move |topic| Chapter { size, topic })
    }

    /// The one with this [`Chapter::code`].
    pub fn named(code: &str) -> Option<Chapter> {
        Size::ALL.into_iter().flat_map(Chapter::all).find(|chapter| chapter.code() == code)
    }

    /// A name for programs, which never changes. The drill of a stage has the same.
    pub fn code(self) -> String {
        let topic = match self.topic {
            Topic::Pieces => "pieces",
            Topic::Stage(stage) => stage.code(),
            Topic::Whole => "whole",
        };
        format!("{}/beginner/{topic}", self.size)
    }

    /// A name for people.
    pub fn title(self) -> Message {
        match self.topic {
            Topic::Pieces => message!("course-pieces"),
            Topic::Stage(stage) => stage.title(),
            Topic::Whole => message!("course-whole"),
        }
    }

    /// The stages up to its own, with no steps: they have the goals and the words.
    pub fn stages(self, first: Colour) -> Vec<Stage> {
        let end = Held::solved(self.size, first);
        let count = Chapter::all(self.size).take_while(|&earlier| earlier != self).count();
        stage_names(self.size)
            .take(count)
            .map(|name| Stage { name, steps: Vec::new(), end })
            .collect()
    }

    /// What it leads to.
    pub fn picture(self, first: Colour) -> Picture {
        let turned =
            || Picture::from_above(Held::solved(self.size, first).stickers.after(&moves("R")));
        self.stages(first).last().map_or_else(turned, Stage::goal)
    }

    /// Some mixed cube of its size.
    pub fn mixed(self) -> Picture {
        Picture::from_above(
            Stickers::solved(self.size).after(&moves("R U2 F' L D' B R2 U F2 D L'")),
        )
    }
}

/// Moves that are written in this module, where an algorithm may stand by its code.
fn spelt(text: &str) -> Vec<Move> {
    let of_word = |word| BEGINNER.named(word).map_or_else(|| moves(word), |it| it.moves.clone());
    text.split_whitespace().flat_map(of_word).collect()
}
