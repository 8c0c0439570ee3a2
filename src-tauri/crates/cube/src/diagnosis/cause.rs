//! Finds the first rule that some stickers break.

use untwist_words::{Argument, Message, message};

use super::FaultKind;
use crate::guide::{face_named, slot_named};
use crate::pieces::{corner_stickers, edge_stickers};
use crate::scheme::Scheme;
use crate::{CubieCube, Entry, geometry};

pub(super) struct Cause {
    pub kind: FaultKind,
    pub message: Message,
    pub suspects: Vec<usize>,
}

/// A corner or edge slot: its sticker positions, and the real piece that they show, if any.
struct Slot {
    positions: &'static [usize],
    piece: Option<u8>,
}

pub(super) fn find(entry: &Entry) -> Cause {
    if !entry.has_six_equal_colours() {
        return colour_count(entry);
    }
    let Some(scheme) = Scheme::likeliest(&entry.stickers) else { return shared_centres(entry) };
    if let Some(pieces) = scheme.cubies(&entry.stickers) {
        return unreachable_state(entry, &pieces);
    }
    let size = entry.stickers.size();
    let corners =
        corner_stickers(size).iter().map(|slot| &slot[..]).zip(scheme.corners(&entry.stickers));
    let edges = edge_stickers(size).iter().map(|slot| &slot[..]).zip(scheme.edges(&entry.stickers));
    let slots: Vec<Slot> = (corners.chain(edges))
        .map(|(positions, placed)| Slot { positions, piece: placed.map(|(piece, _)| piece) })
        .collect();
    impossible_piece(entry, &scheme, &slots).unwrap_or_else(|| duplicate_piece(entry, &slots))
}

fn colour_count(entry: &Entry) -> Cause {
    let size = entry.stickers.size();
    let each = size.per_face();
    let census = entry.stickers.census();
    let wrong = census.iter().filter(|&&(_, count)| count != each);
    let stickers_of = |&(colour, count): &_| {
        message!("fault-stickers-of", count, colour = entry.palette.mention(colour))
    };
    let counts: Argument = wrong.map(stickers_of).collect();
    let message = match census.len() {
        6 => message!("fault-uneven-colours", size, each, counts),
        1 => message!("fault-one-colour", counts),
        colours @ ..=9 => message!("fault-not-six-colours", size, each, colours, counts),
        colours => message!("fault-many-colours", colours),
    };
    let surplus = |colour: u8| {
        (census.iter().enumerate())
            .any(|(rank, &(counted, count))| counted == colour && (count > each || rank >= 6))
    };
    let suspects =
        (0..size.sticker_count()).filter(|&at| surplus(entry.stickers.colours()[at])).collect();
    Cause { kind: FaultKind::ColourCount, message, suspects }
}

fn shared_centres(entry: &Entry) -> Cause {
    let size = entry.stickers.size();
    let colour = |at: usize| entry.stickers.colours()[at];
    let centres = geometry::centres(size);
    let sharing =
        |at: usize| centres.iter().copied().filter(move |&other| colour(other) == colour(at));
    let suspects: Vec<usize> =
        centres.iter().copied().filter(|&at| sharing(at).count() > 1).collect();
    let faces: Argument =
        sharing(suspects[0]).map(|at| face_named(geometry::cell(size, at).0)).collect();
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
    let are_opposite =
        |&(a, b): &(u8, u8)| scheme.face(a).map(|face| face.opposite()) == scheme.face(b);

    let piece = slot_named(entry.stickers.size(), first);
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
        let identity = (slot.piece, slot.positions.len());
        slots.iter().filter(move |other| (other.piece, other.positions.len()) == identity)
    };
    let repeated: Vec<&Slot> = slots.iter().filter(|slot| copies_of(slot).count() > 1).collect();
    let pieces: Argument = copies_of(repeated[0])
        .map(|slot| slot_named(entry.stickers.size(), slot.positions))
        .collect();
    let message = message!(
        "fault-duplicate-piece",
        colours = colours_at(entry, repeated[0].positions),
        pieces
    );
    let suspects = repeated.iter().flat_map(|slot| slot.positions).copied().collect();
    Cause { kind: FaultKind::DuplicatePiece, message, suspects }
}

/// Every piece is there once, so this may be the real cube's own fault: say how to mend that.
fn unreachable_state(entry: &Entry, pieces: &CubieCube) -> Cause {
    let has_edges = !edge_stickers(entry.stickers.size()).is_empty();
    let twist_back = message!("cure-twist", thirds = 3 - pieces.total_twist());
    let laws = [
        (pieces.total_twist() != 0, FaultKind::TwistedCorner, "fault-twist", twist_back),
        (
            has_edges && pieces.has_odd_flip(),
            FaultKind::FlippedEdge,
            "fault-flip",
            message!("cure-flip"),
        ),
        (
            has_edges && pieces.has_odd_swap(),
            FaultKind::SwappedPieces,
            "fault-swap",
            message!("cure-swap"),
        ),
    ];
    let broken: Vec<_> = laws.into_iter().filter(|law| law.0).collect();
    let faults: Argument = broken.iter().map(|law| message!(law.2)).collect();
    let then =
        |first, law: &(_, _, _, Message)| message!("cure-then", first, second = law.3.clone());
    let cures = broken[1..].iter().fold(broken[0].3.clone(), then);
    Cause {
        kind: broken[0].1,
        message: message!("fault-unreachable", faults, cures),
        suspects: Vec::new(),
    }
}

fn colours_at(entry: &Entry, positions: &[usize]) -> Argument {
    positions.iter().map(|&at| entry.palette.mention(entry.stickers.colours()[at])).collect()
}
