//! Finds the first rule that some stickers break, and puts it in words.

use super::{FaultKind, listed};
use crate::guide::slot_in_words;
use crate::pieces::{corner_stickers, edge_stickers};
use crate::scheme::Scheme;
use crate::{Entry, Pieces, geometry};

pub(super) struct Cause {
    pub kind: FaultKind,
    pub message: String,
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
    if let Some(pieces) = scheme.pieces(&entry.stickers) {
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
    let counts =
        listed(wrong.map(|&(colour, count)| format!("{count} {}", entry.palette.name(colour))));
    let message = match census.len() {
        6 => format!("A {size} has {each} stickers of each colour, but this one has {counts}."),
        1 => format!("A cube has six colours, but this one has only one: {counts}."),
        colours @ ..=9 => format!(
            "A {size} has six colours with {each} stickers each, but this one has {colours} colours, \
             with {counts}."
        ),
        colours => format!("A cube has six colours, but this one has {colours}."),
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
    let faces = listed(sharing(suspects[0]).map(|at| geometry::cell(size, at).0.name().to_owned()));
    let message = format!(
        "The centres of the {faces} faces are each {}, but every centre has a colour of its own.",
        entry.palette.name(colour(suspects[0]))
    );
    Cause { kind: FaultKind::Centres, message, suspects }
}

fn impossible_piece(entry: &Entry, scheme: &Scheme, slots: &[Slot]) -> Option<Cause> {
    let impossible: Vec<&Slot> = slots.iter().filter(|slot| slot.piece.is_none()).collect();
    let first = impossible.first()?.positions;
    let colours: Vec<u8> = first.iter().map(|&at| entry.stickers.colours()[at]).collect();
    let name = |colour| entry.palette.name(colour);
    let pairs =
        || (0..colours.len()).map(|side| (colours[side], colours[(side + 1) % colours.len()]));
    let are_opposite =
        |&(a, b): &(u8, u8)| scheme.face(a).map(|face| face.opposite()) == scheme.face(b);

    let why = if let Some((colour, _)) = pairs().find(|(a, b)| a == b) {
        format!("has {} twice, and no piece does", name(colour))
    } else if let Some((a, b)) = pairs().find(are_opposite) {
        format!("has {} and {}, which belong on opposite sides of this cube", name(a), name(b))
    } else {
        format!("has {} in mirrored order", colours_in_words(entry, first))
    };
    let others = match impossible.len() - 1 {
        0 => String::new(),
        1 => " One more piece is impossible too.".to_owned(),
        more => format!(" {more} more pieces are impossible too."),
    };
    Some(Cause {
        kind: FaultKind::ImpossiblePiece,
        message: format!("The {} {why}.{others}", slot_in_words(entry.stickers.size(), first)),
        suspects: impossible.iter().flat_map(|slot| slot.positions).copied().collect(),
    })
}

fn duplicate_piece(entry: &Entry, slots: &[Slot]) -> Cause {
    let copies_of = |slot: &Slot| {
        let identity = (slot.piece, slot.positions.len());
        slots.iter().filter(move |other| (other.piece, other.positions.len()) == identity)
    };
    let repeated: Vec<&Slot> = slots.iter().filter(|slot| copies_of(slot).count() > 1).collect();
    let places = copies_of(repeated[0])
        .map(|slot| format!("the {}", slot_in_words(entry.stickers.size(), slot.positions)));
    let message = format!(
        "A cube has only one piece that is {}, but here it is {}.",
        colours_in_words(entry, repeated[0].positions),
        listed(places)
    );
    let suspects = repeated.iter().flat_map(|slot| slot.positions).copied().collect();
    Cause { kind: FaultKind::DuplicatePiece, message, suspects }
}

/// Every piece is there once, so this may be the real cube's own fault: say how to mend that.
fn unreachable_state(entry: &Entry, pieces: &Pieces) -> Cause {
    let has_edges = !edge_stickers(entry.stickers.size()).is_empty();
    let twist_back = if pieces.total_twist() == 1 { "anticlockwise" } else { "clockwise" };
    let laws = [
        (
            pieces.total_twist() != 0,
            FaultKind::TwistedCorner,
            "a corner is twisted in place",
            format!("twist any one corner a third of a turn {twist_back}, as seen from its tip"),
        ),
        (
            has_edges && pieces.has_odd_flip(),
            FaultKind::FlippedEdge,
            "an edge is flipped in place",
            "prise out any one edge and put it back the other way round".to_owned(),
        ),
        (
            has_edges && pieces.has_odd_swap(),
            FaultKind::SwappedPieces,
            "two pieces have changed places",
            "prise out two edges of the top layer and exchange them, keeping their top colours on top"
                .to_owned(),
        ),
    ];
    let broken: Vec<_> = laws.into_iter().filter(|law| law.0).collect();
    let faults = listed(broken.iter().map(|law| law.2.to_owned()));
    let cures: Vec<&str> = broken.iter().map(|law| law.3.as_str()).collect();
    let message = format!(
        "Every piece is there, but {faults}, and no turning can undo that. \
         If the stickers do match your cube, {}. Then change those stickers here to match.",
        cures.join("; then ")
    );
    Cause { kind: broken[0].1, message, suspects: Vec::new() }
}

fn colours_in_words(entry: &Entry, positions: &[usize]) -> String {
    listed(positions.iter().map(|&at| entry.palette.name(entry.stickers.colours()[at])))
}
