//! Layer by layer. Each step is chosen by the very rule that its words give.

mod daisy;
mod first_layers;
mod last_layer;

use untwist_cube::{Colour, Face, Move, Orientation, Size};

use crate::held::{Held, sides_of};
use crate::script::Script;
use crate::{Lesson, StageName};

type Work = fn(&mut Script) -> Option<()>;

/// Each stage, and whether it is about edges alone.
const STAGES: [(StageName, bool, Work); 7] = [
    (StageName::Cross, true, daisy::cross),
    (StageName::FirstLayer, false, first_layers::corners),
    (StageName::SecondLayer, true, first_layers::second_layer),
    (StageName::TopCross, true, last_layer::cross),
    (StageName::TopFace, false, last_layer::face),
    (StageName::TopCorners, false, last_layer::corners),
    (StageName::TopEdges, true, last_layer::edges),
];

pub(crate) fn stage_names(size: Size) -> impl Iterator<Item = StageName> {
    stages(size).map(|(name, _)| name)
}

fn stages(size: Size) -> impl Iterator<Item = (StageName, Work)> {
    let own = STAGES.into_iter().filter(move |&(_, is_edges, _)| !is_edges || size == Size::Three);
    own.map(|(name, _, work)| (name, work))
}

pub(crate) fn lesson(held: &Held, first: Colour) -> Option<Lesson> {
    let (rotation, held) = match held.size() {
        Size::Two => best_corner_down(held, first)?,
        Size::Three => {
            let rotation = held.rotation_to_bottom(first);
            let held = held.after(&rotation);
            (rotation, held)
        }
    };
    let (mut script, mut stages) = (Script::new(held), Vec::new());
    for (name, work) in self::stages(held.size()) {
        work(&mut script)?;
        stages.push(script.end(name));
    }
    Some(Lesson::after_rotation(&rotation, &held, stages))
}

/// Without centres, a layer grows from one of its corners: the one that most others already match.
fn best_corner_down(held: &Held, first: Colour) -> Option<(Vec<Move>, Held)> {
    let has_corner =
        |way: &&[Move]| held.after(way).shows(&[Face::D, Face::B, Face::L]) == first as u8;
    let starts = Orientation::all(held.size())
        .map(Orientation::rotations)
        .filter(has_corner)
        .filter_map(|way| Some((way.to_vec(), Held::new(&held.stickers.after(way))?)));
    starts.min_by_key(|(_, held)| {
        (0..4).map(sides_of).filter(|&[left, right]| !held.is_home(&[Face::D, left, right])).count()
    })
}
