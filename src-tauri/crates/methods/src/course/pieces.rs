//! The first chapter: the pieces and the turns. It works on the learner's cube however that is mixed.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_cube::Face::{self, B, D, F, L, R, U};
use untwist_cube::guide::how_to_turn;
use untwist_cube::words::{Message, message};
use untwist_cube::{Colour, Size, Stickers, notation};

use super::{Chapter, Exercise, Question, Topic};
use crate::algorithms::moves;
use crate::held::{Held, slot_of, sticker};
use crate::pictures::only;
use crate::{Marks, Step};

const CORNER: [Face; 3] = [U, F, R];

/// What the catalogue says, the piece that it is about, and the moves that show it.
const TOUR: [(&str, &[Face], &str); 10] = [
    ("centre", &[F], "F F'"),
    ("edge", &[U, F], ""),
    ("corner", &CORNER, ""),
    ("together", &CORNER, "U U'"),
    ("right", &[], "R"),
    ("prime", &[], "R'"),
    ("top", &[], "U"),
    ("twice", &[], "U2"),
    ("others", &[], "U F F' L L' B B'"),
    ("spin", &[], "y"),
];

/// To make together. They leave the cube as it was.
const TURNS: [&str; 3] = ["R U R' U' U R U' R'", "F L2 L2 F'", "B2 B2 y y'"];

/// Ways for a corner to travel in two turns, and the places that may be answered.
const JOURNEYS: [&str; 6] = ["R U", "U F'", "R' F", "F' U2", "U' R2", "R U'"];
const PLACES: [[Face; 3]; 8] =
    [[U, F, L], [U, F, R], [U, B, L], [U, B, R], [D, F, L], [D, F, R], [D, B, L], [D, B, R]];

impl Chapter {
    /// What there is to watch. The last chapter only goes through the stages' goals.
    pub fn example(self, first: Colour) -> Option<Exercise> {
        if self.topic != Topic::Pieces {
            return self.stage_example(first);
        }
        let is_on_cube = |(_, faces, _): &(_, &[Face], _)| {
            self.size == Size::Three || !matches!(faces.len(), 1 | 2)
        };
        let steps = TOUR
            .into_iter()
            .filter(is_on_cube)
            .map(|(topic, faces, text)| self.told(topic, faces, text));
        Some(Exercise::plain(Held::solved(self.size, first).stickers, first, steps))
    }

    /// Each kind of turn, to make.
    pub fn turns(self, first: Colour) -> Exercise {
        let step = |text| Step { why: message!("course-first-turns"), ..self.told("", &[], text) };
        Exercise::plain(self.centres(first), first, TURNS.map(step))
    }

    /// Questions about pieces and turns. Each has a step that shows its answer.
    pub fn quiz(self, first: Colour, seed: u64) -> Option<Vec<Exercise>> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let colours = Question::among(
            message!("course-colours-question"),
            &["one", "two", "three"],
            "three",
        )?;
        let mut asked =
            vec![(self.told("corner", &CORNER, ""), colours), self.letter_question(&mut rng)];
        let mut journeys = JOURNEYS;
        journeys.shuffle(&mut rng);
        for text in &journeys[..2] {
            asked.push(self.journey_question(text, &mut rng)?);
        }
        let shown = self.centres(first);
        let exercise = |(step, question)| Exercise {
            steps: vec![(step, Some(question))],
            ..Exercise::plain(shown, first, [])
        };
        Some(asked.into_iter().map(exercise).collect())
    }

    fn letter_question(self, rng: &mut ChaCha8Rng) -> (Step, Question) {
        let (choices, right) = (["R", "R'", "U'"], rng.random_range(..3usize));
        let answers = choices.map(|text| how_to_turn(self.size.puzzle(), moves(text)[0])).into();
        let words = message!("course-letter-question", letter = choices[right]);
        (self.told("letters", &[], choices[right]), Question { words, answers, right })
    }

    fn journey_question(self, text: &str, rng: &mut ChaCha8Rng) -> Option<(Step, Question)> {
        let mut step = self.told("letters", &CORNER, text);
        let end = step.marks.after(&step.moves).stickers();
        let is_end = |place: &[Face; 3]| end.contains(&sticker(self.size, place));
        let mut places = PLACES;
        places.shuffle(rng);
        places.sort_by_cached_key(|place| usize::from(!is_end(place)));
        let offered =
            Vec::from_iter(PLACES.into_iter().filter(|place| places[..4].contains(place)));
        let in_words = |place: &[Face; 3]| {
            let [height, depth, side] = place.map(|face| face.name());
            message!("course-place", height, depth, side)
        };
        let [first, second] = [0, 1].map(|at| how_to_turn(self.size.puzzle(), step.moves[at]));
        step.why = message!("course-then", first, second);
        let words = message!("course-journey-question", moves = notation::write(&step.moves));
        let (answers, right) =
            (offered.iter().map(in_words).collect(), offered.iter().position(is_end)?);
        Some((step, Question { words, answers, right }))
    }

    fn told(self, topic: &str, faces: &[Face], text: &str) -> Step {
        let piece = match faces {
            [] => Vec::new(),
            [_] => vec![sticker(self.size, faces)],
            _ => slot_of(self.size, sticker(self.size, faces)).into(),
        };
        let find: Message = message!("course-look-at", sides = faces.len());
        Step::plain(
            &moves(text),
            find,
            Marks::new(self.size, piece, []),
            message!("course-tour", topic),
        )
    }

    /// All that is known of a mixed cube.
    fn centres(self, first: Colour) -> Stickers {
        let solved = Held::solved(self.size, first);
        only(&solved.stickers, |at| solved.sides_at(at) == 1)
    }
}
