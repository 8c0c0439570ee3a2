//! The whole method as rules: what to look for, and what to turn then.

use untwist_cube::Face::{self, D, F, L, R, U};
use untwist_cube::words::{Message, message};
use untwist_cube::{Colour, Size, grid};

use super::{Chapter, Topic, spelt};
use crate::StageName::{self, *};
use crate::algorithms::{BEGINNER, undone};
use crate::held::{Held, named, slot_of, sticker};
use crate::pictures::only;
use crate::{Chunk, Picture, View};

/// One case of a stage.
#[derive(Clone, Debug)]
pub struct Rule {
    /// A name for programs, which never changes.
    pub code: &'static str,
    /// What to look for, and how to hold it.
    pub words: Message,
    /// A cube that is held so.
    pub picture: Picture,
    /// The name of its algorithm, if its moves are one.
    pub algorithm: Option<Message>,
    /// Its moves. Those of an algorithm come in several chunks.
    pub chunks: Vec<Chunk>,
    /// Whether it stands for its moves when a learner is asked to recall them.
    pub is_card: bool,
}

/// A stage, a code, the moves, those that then finish the picture's cube, and the home of the one
/// piece that the picture shows of the stage.
type Row = (StageName, &'static str, &'static str, &'static str, &'static [Face]);

const ROWS: [Row; 26] = [
    (Cross, "daisy", "", "F2 R2 B2 L2", &[]),
    (Cross, "edge_on_right", "R", "R2", &[D, R]),
    (Cross, "edge_on_left", "L'", "L2", &[D, L]),
    (Cross, "edge_underneath", "F2", "U' R2", &[D, R]),
    (Cross, "edge_facing", "F", "R'", &[D, R]),
    (Cross, "petal", "F2", "", &[D, F]),
    (FirstLayer, "corner_right", "R U R'", "", &[D, F, R]),
    (FirstLayer, "corner_front", "F' U' F", "", &[D, F, R]),
    (FirstLayer, "corner_up", "R U2 R' U'", "R U R'", &[D, F, R]),
    (FirstLayer, "corner_stuck", "R U R'", "U' R U R'", &[D, F, R]),
    (SecondLayer, "edge_to_right", "right_insert", "", &[F, R]),
    (SecondLayer, "edge_to_left", "left_insert", "", &[F, L]),
    (SecondLayer, "edge_stuck", "right_insert", "U2 right_insert", &[F, R]),
    (TopCross, "dot", "cross_maker", "U2 cross_maker cross_maker", &[]),
    (TopCross, "hook", "cross_maker", "cross_maker", &[]),
    (TopCross, "line", "cross_maker", "", &[]),
    (TopFace, "no_corner", "sune", "sune", &[]),
    (TopFace, "two_corners", "sune", "U2 antisune", &[]),
    (TopFace, "fish", "sune", "", &[]),
    (TopFace, "other_fish", "antisune", "", &[]),
    (TopCorners, "no_headlights", "corner_swap", "U corner_swap", &[]),
    (TopCorners, "headlights", "corner_swap", "", &[]),
    (TopCorners, "all_headlights", "", "U", &[]),
    (TopEdges, "no_side", "edges_right", "y edges_right", &[]),
    (TopEdges, "edges_right", "edges_right", "", &[]),
    (TopEdges, "edges_left", "edges_left", "", &[]),
];

/// Each has moves that no other of them has.
const CARDS: [&str; 12] = [
    "petal",
    "corner_right",
    "corner_front",
    "corner_up",
    "edge_to_right",
    "edge_to_left",
    "line",
    "fish",
    "other_fish",
    "headlights",
    "edges_right",
    "edges_left",
];

impl Chapter {
    /// What to do before each rule of its stage. Other chapters have no rules.
    pub fn approach(self, first: Colour) -> Option<Message> {
        let Topic::Stage(stage) = self.topic else { return None };
        let stage =
            if (self.size, stage) == (Size::Two, FirstLayer) { "no_centres" } else { stage.code() };
        let [bottom, top] =
            [D, U].map(|face| named(Held::solved(self.size, first).colour_of(face)));
        Some(message!("course-approach", stage, bottom, top))
    }

    /// The rules of its stage.
    pub fn rules(self, first: Colour) -> Vec<Rule> {
        let own = ROWS.into_iter().filter(|row| self.topic == Topic::Stage(row.0));
        own.filter_map(|row| self.rule(row, first)).collect()
    }

    fn rule(self, (stage, code, text, then, home): Row, first: Colour) -> Option<Rule> {
        let (solved, moves) = (Held::solved(self.size, first), spelt(text));
        let set_up = undone(&[&moves[..], &spelt(then)].concat());
        let picture = match stage.is_of_last_layer() {
            // Only where the moves finish the stage do their arrows show where the pieces belong.
            true => {
                let moves = if then.is_empty() { &moves[..] } else { &[] };
                Picture::of_case(stage, &solved.stickers.after(&set_up), moves)?
            }
            false => {
                let of_stage = |at| match stage {
                    Cross => solved.sides_at(at) == 2,
                    FirstLayer => solved.sides_at(at) == 3,
                    _ => solved.sides_at(at) == 2 && grid::place(self.size, at).piece[1] == 0,
                };
                let piece = if home.is_empty() {
                    &[]
                } else {
                    slot_of(self.size, sticker(self.size, home))
                };
                // With no centres, the corners beside it show a corner's place.
                let shows_all = piece.is_empty() || self.size == Size::Two;
                let matters = |at| shows_all || !of_stage(at) || piece.contains(&at);
                let view = if code == "edge_underneath" { View::Below } else { View::Above };
                Picture {
                    stickers: only(&self.known(first)?, matters).after(&set_up),
                    view,
                    arrows: Vec::new(),
                }
            }
        };
        let [bottom, top] = [D, U].map(|face| named(solved.colour_of(face)));
        let algorithm = BEGINNER.named(text);
        let whole = (!moves.is_empty()).then(|| Chunk { name: Message::verbatim(""), moves });
        Some(Rule {
            code,
            words: message!("course-rule", rule = code, bottom, top),
            picture,
            algorithm: algorithm.map(|it| it.name.clone()),
            chunks: algorithm.map_or(Vec::from_iter(whole), |it| it.chunks.clone()),
            is_card: CARDS.contains(&code),
        })
    }
}
