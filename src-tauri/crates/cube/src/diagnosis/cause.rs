//! Finds the first rule that some stickers break.

use untwist_words::{Argument, Message, message};

use super::FaultKind;
use crate::Entry;
use crate::guide::{face_named, slot_named};
use crate::puzzle::{Law, Tally};
use crate::scheme::Scheme;

pub(super) struct Cause {
    pub kind: FaultKind,
    pub message: Message,
    pub suspects: Vec<usize>,
}

/// A slot: its sticker positions, its orbit, and the real piece that it shows, if any.
struct Slot {
    positions: &'static [usize],
    orbit: usize,
    piece: Option<u8>,
}

pub(super) fn find(entry: &Entry) -> Cause {
    if !entry.has_equal_colours() {
        return colour_count(entry);
    }
    let Some(scheme) = Scheme::likeliest(&entry.stickers) else { return shared_centres(entry) };
    if let Some(tallies) = scheme.tallies(&entry.stickers) {
        return unreachable_state(entry, &tallies);
    }
    let mut slots = Vec::new();
    for (orbit, own) in entry.stickers.puzzle().model().orbits().iter().enumerate() {
        let placed = own.slots.iter().zip(scheme.pieces(own, &entry.stickers));
        slots.extend(placed.map(|(positions, it)| Slot {
            positions,
            orbit,
            piece: it.map(|it| it.0),
        }));
    }
    impossible_piece(entry, &scheme, &slots).unwrap_or_else(|| duplicate_piece(entry, &slots))
}

fn colour_count(entry: &Entry) -> Cause {
    let size = entry.stickers.puzzle();
    let (each, faces) = (size.per_face(), size.face_count());
    let census = entry.stickers.census();
    let wrong = census.iter().filter(|&&(_, count)| count != each);
    let stickers_of = |&(colour, count): &_| {
        message!("fault-stickers-of", count, colour = entry.palette.mention(colour))
    };
    let counts: Argument = wrong.map(stickers_of).collect();
    let message = match census.len() {
        colours if colours == faces => message!("fault-uneven-colours", size, each, counts),
        colours if faces != 6 => message!("fault-other-colours", size, faces, colours),
        1 => message!("fault-one-colour", counts),
        colours @ ..=9 => message!("fault-not-six-colours", size, each, colours, counts),
        colours => message!("fault-many-colours", colours),
    };
    let surplus = |colour: u8| {
        (census.iter().enumerate())
            .any(|(rank, &(counted, count))| counted == colour && (count > each || rank >= faces))
    };
    let suspects =
        (0..size.sticker_count()).filter(|&at| surplus(entry.stickers.colours()[at])).collect();
    Cause { kind: FaultKind::ColourCount, message, suspects }
}

fn shared_centres(entry: &Entry) -> Cause {
    let puzzle = entry.stickers.puzzle();
    let colour = |at: usize| entry.stickers.colours()[at];
    let centres = puzzle.model().centres();
    let sharing =
        |at: usize| centres.iter().copied().filter(move |&other| colour(other) == colour(at));
    let suspects: Vec<usize> =
        centres.iter().copied().filter(|&at| sharing(at).count() > 1).collect();
    let faces: Argument = sharing(suspects[0])
        .map(|at| face_named(puzzle, puzzle.model().stickers()[at].face))
        .collect();
    let message = message!(
        "fault-shared-centres",
        faces,
        colour = entry.palette.mention(colour(suspects[0]))
    );
    Cause { kind: FaultKind::Centres, message, suspects }
}

fn impossible_piece(entry: &Entry, scheme: &Scheme, slots: &[Slot]) -> Option<Cause> {
    let impossible: Vec<&Slot> = slots.iter().filter(|slot| slot.piece.is_none()).collect();
    let first = impossible.first()?.positions;
    let colours: Vec<u8> = first.iter().map(|&at| entry.stickers.colours()[at]).collect();
    let name = |colour| entry.palette.mention(colour);
    let pairs =
        || (0..colours.len()).map(|side| (colours[side], colours[(side + 1) % colours.len()]));
    let normal =
        |colour| Some(entry.stickers.puzzle().definition().sides[scheme.face(colour)?].normal);
    let are_opposite = |&(a, b): &(u8, u8)| normal(a).is_some_and(|own| normal(b) == Some(-own));

    let piece = slot_named(entry.stickers.puzzle(), first);
    let why = if let Some((colour, _)) = pairs().find(|(a, b)| a == b) {
        message!("fault-colour-twice", piece, colour = name(colour))
    } else if let Some((a, b)) = pairs().find(are_opposite) {
        message!("fault-opposite-colours", piece, colours = Argument::from_iter([a, b].map(name)))
    } else {
        message!("fault-mirrored-piece", piece, colours = colours_at(entry, first))
    };
    let message = match impossible.len() - 1 {
        0 => why,
        count => message!("sentences", first = why, second = message!("fault-more-pieces", count)),
    };
    Some(Cause {
        kind: FaultKind::ImpossiblePiece,
        message,
        suspects: impossible.iter().flat_map(|slot| slot.positions).copied().collect(),
    })
}

fn duplicate_piece(entry: &Entry, slots: &[Slot]) -> Cause {
    let copies_of = |slot: &Slot| {
        let identity = (slot.piece, slot.orbit);
        slots.iter().filter(move |other| (other.piece, other.orbit) == identity)
    };
    let allowed = |slot: &Slot| entry.stickers.puzzle().model().orbits()[slot.orbit].copies;
    let repeated =
        Vec::from_iter(slots.iter().filter(|slot| copies_of(slot).count() > allowed(slot)));
    let pieces: Argument = copies_of(repeated[0])
        .map(|slot| slot_named(entry.stickers.puzzle(), slot.positions))
        .collect();
    let colours = colours_at(entry, repeated[0].positions);
    let suspects = repeated.iter().flat_map(|slot| slot.positions).copied().collect();
    if let [one, other] = repeated[..]
        && let &[a, b] = one.positions
    {
        let mut flipped = entry.stickers;
        flipped.colours_mut().swap(a, b);
        if flipped.is_solvable() {
            let [first, second] = [one, other].map(|it| slot_named(flipped.puzzle(), it.positions));
            let message = message!("fault-backwards-wing", colours, first, second);
            return Cause { kind: FaultKind::FlippedEdge, message, suspects };
        }
    }
    let message = match allowed(repeated[0]) {
        1 => message!("fault-duplicate-piece", colours, pieces),
        copies => message!("fault-too-many-pieces", copies, colours, pieces),
    };
    Cause { kind: FaultKind::DuplicatePiece, message, suspects }
}

/// Every piece is there once, so this may be the real cube's own fault: say how to mend that.
fn unreachable_state(entry: &Entry, tallies: &[Tally]) -> Cause {
    let model = entry.stickers.puzzle().model();
    let puzzle = entry.stickers.puzzle();
    let told = |law: &Law| match (law, law.excess_twist(tallies)) {
        (Law::Linked { .. }, Some((orbit, twist))) => {
            let (piece, way) =
                (&model.orbits()[orbit].slots[0], message!("way-round", thirds = 3 - twist));
            let cure = message!("cure-twist-this", piece = slot_named(puzzle, piece), way);
            (FaultKind::TwistedCorner, message!("fault-twist"), cure)
        }
        (_, Some((orbit, twist))) if model.orbits()[orbit].sides() == 3 => {
            let cure = message!("cure-twist", thirds = 3 - twist);
            (FaultKind::TwistedCorner, message!("fault-twist"), cure)
        }
        (_, Some(_)) => (FaultKind::FlippedEdge, message!("fault-flip"), message!("cure-flip")),
        (Law::Together(..), _) => {
            (FaultKind::SwappedPieces, message!("fault-tips"), message!("cure-tips"))
        }
        (Law::Parity(orbits), _) if puzzle.cube_side().is_none() => {
            let cure = message!("cure-swap-any", sides = model.orbits()[orbits[0]].sides());
            (FaultKind::SwappedPieces, message!("fault-swap"), cure)
        }
        _ => (FaultKind::SwappedPieces, message!("fault-swap"), message!("cure-swap")),
    };
    let mut broken =
        Vec::from_iter(model.laws().iter().filter(|law| !law.holds(tallies)).map(told));
    broken.dedup();
    let faults: Argument = broken.iter().map(|(_, fault, _)| fault.clone()).collect();
    let then =
        |first, (_, _, cure): &(_, _, Message)| message!("cure-then", first, second = cure.clone());
    let cures = broken[1..].iter().fold(broken[0].2.clone(), then);
    Cause {
        kind: broken[0].0,
        message: message!("fault-unreachable", faults, cures),
        suspects: Vec::new(),
    }
}

fn colours_at(entry: &Entry, positions: &[usize]) -> Argument {
    positions.iter().map(|&at| entry.palette.mention(entry.stickers.colours()[at])).collect()
}
