//! Writing a lesson, step by step.

use untwist_cube::words::{Message, message};
use untwist_cube::{Face, Move, Size, grid};

use crate::algorithms::{Algorithm, undone};
use crate::held::{Held, listed, named, spins, top_turns};
use crate::lesson::turns;
use crate::{Lesson, Marks, Stage, StageName, Step};

/// Steps so far, and the cube after them.
pub(crate) struct Script {
    pub held: Held,
    pub steps: Vec<Step>,
    /// What the next steps are about.
    piece: Message,
    marks: Marks,
}

impl Script {
    pub fn new(held: Held) -> Script {
        let (piece, marks) = (message!("lesson-find-top"), Marks::new(held.size(), [], []));
        Script { held, steps: Vec::new(), piece, marks }
    }

    pub fn size(&self) -> Size {
        self.held.size()
    }

    pub fn turns(&self) -> usize {
        self.steps.iter().map(|step| turns(&step.moves)).sum()
    }

    /// Makes the next steps about some stickers, and the places that those go to.
    pub fn pick_out(
        &mut self,
        piece: Message,
        stickers: impl IntoIterator<Item = usize>,
        places: impl IntoIterator<Item = usize>,
    ) {
        (self.piece, self.marks) = (piece, Marks::new(self.size(), stickers, places));
    }

    /// The same for the piece that has these colours.
    pub fn pick_out_piece<const N: usize>(&mut self, piece: [u8; N]) {
        let words = match N {
            2 => message!("lesson-find-edge", edge = listed(&piece)),
            _ => message!("lesson-find-corner", corner = listed(&piece)),
        };
        self.pick_out(words, self.held.find(piece), self.held.home_of(piece));
    }

    /// The same for the top's colour on the pieces that have so many colours, which is to face up.
    pub fn pick_out_top_colour(&mut self, key: &'static str, is_wanted: fn(usize) -> bool) {
        let (held, top) = (self.held, self.held.colour_of(Face::U));
        let stickers =
            || (0..held.size().sticker_count()).filter(|&at| is_wanted(held.sides_at(at)));
        let has_top = |&at: &usize| held.stickers.colours()[at] == top;
        let places = stickers().filter(|at| held.face_of(*at) == Face::U && !has_top(at));
        self.pick_out(message!(key, top = named(top)), stickers().filter(has_top), places);
    }

    /// Adds the steps for whichever of some pieces takes fewest turns, if there is any.
    pub fn take_easiest<Piece>(
        &mut self,
        pieces: impl Iterator<Item = Piece>,
        solve: impl Fn(&mut Script, Piece) -> Option<()>,
    ) {
        let attempt = |piece| {
            let mut attempt = Script::new(self.held);
            solve(&mut attempt, piece).map(|()| attempt)
        };
        if let Some(easiest) = pieces.filter_map(attempt).min_by_key(Script::turns) {
            self.held = easiest.held;
            self.steps.extend(easiest.steps);
        }
    }

    /// Without moves there is no step.
    pub fn make(&mut self, moves: &[Move], why: Message) {
        if !moves.is_empty() {
            self.push(moves, why, None);
        }
    }

    pub fn perform(&mut self, algorithm: &Algorithm, why: Message) {
        self.push(&algorithm.moves, why, Some(algorithm));
    }

    /// Spins the whole cube until something is true of it.
    pub fn spin_until(&mut self, is_ready: impl Fn(&Held) -> bool, why: Message) -> Option<()> {
        self.choose(spins(), is_ready, why)
    }

    /// The same for the top layer.
    pub fn turn_top_until(&mut self, is_ready: impl Fn(&Held) -> bool, why: Message) -> Option<()> {
        self.choose(top_turns(), is_ready, why)
    }

    /// Turns the top until its corners are home, if they are in the right order.
    pub fn line_up(&mut self) -> Option<()> {
        let corner = [Face::U, Face::F, Face::R];
        self.pick_out_piece(self.held.piece_for(corner));
        self.turn_top_until(|held| held.is_home(&corner), message!("lesson-line-up"))
    }

    /// Ends a stage with the steps so far.
    pub fn end(&mut self, name: StageName) -> Stage {
        Stage { name, steps: std::mem::take(&mut self.steps), end: self.held }
    }

    fn choose(
        &mut self,
        options: [Vec<Move>; 4],
        is_ready: impl Fn(&Held) -> bool,
        why: Message,
    ) -> Option<()> {
        let moves = options.into_iter().find(|moves| is_ready(&self.held.after(moves)))?;
        self.make(&moves, why);
        Some(())
    }

    fn push(&mut self, moves: &[Move], why: Message, learnt: Option<&Algorithm>) {
        let (piece, marks) = (self.piece.clone(), self.marks);
        let algorithm = learnt.map(|it| it.name.clone());
        let chunks = learnt.map(|it| it.chunks.clone()).unwrap_or_default();
        self.steps.push(Step { moves: moves.to_vec(), piece, marks, why, algorithm, chunks });
        (self.held, self.marks) = (self.held.after(moves), marks.after(moves));
    }
}

impl Lesson {
    /// Stages for a cube that has been rotated. The rotation opens the first that has any steps.
    pub(crate) fn after_rotation(rotation: &[Move], held: &Held, mut stages: Vec<Stage>) -> Lesson {
        let first = stages.iter_mut().find(|stage| !stage.steps.is_empty());
        if let Some(stage) = first.filter(|_| !rotation.is_empty()) {
            let [bottom, front] = [Face::D, Face::F].map(|face| named(held.colour_of(face)));
            let (piece, why, stickers) = match held.size() {
                Size::Two => {
                    let colours = held.piece_for([Face::D, Face::B, Face::L]);
                    let corner = || listed(&colours);
                    (
                        message!("lesson-find-corner", corner = corner()),
                        message!("lesson-hold-corner", bottom, corner = corner()),
                        held.find(colours).to_vec(),
                    )
                }
                Size::Three => (
                    message!("lesson-find-centre", bottom = bottom.clone()),
                    message!("lesson-hold-centres", bottom, front),
                    vec![grid::centres(Size::Three)[Face::D.index()]],
                ),
            };
            let marks = Marks::new(held.size(), stickers, []).after(&undone(rotation));
            stage.steps.insert(0, Step::plain(rotation, piece, marks, why));
        }
        Lesson { stages }
    }
}
