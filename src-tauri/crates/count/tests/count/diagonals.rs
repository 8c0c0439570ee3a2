use untwist_count::exact::corner_classes;
use untwist_count::exact::diagonals::belt_classes;
use untwist_count::{Rule, Tree};
use untwist_cube::pieces::{CORNER_FACES, EDGE_FACES, corner_stickers, edge_stickers, is_odd};
use untwist_cube::{CubieCube, Face, Size};

const STANDARD_DIAGONALS: u64 = 2_809_222_708;
const BLANK: u8 = 9;

/// A cube in the making: its stickers, and its edges and then its corners, numbered on from 12.
#[derive(Clone, Copy)]
struct Partial {
    stickers: [u8; 54],
    pieces: [u8; 20],
    used: u32,
    /// Flips count 3 and twists 2, so a solvable cube has a multiple of 6.
    turned: usize,
}

impl Partial {
    fn centres() -> Partial {
        let stickers = std::array::from_fn(|at| if at % 9 == 4 { at as u8 / 9 } else { BLANK });
        Partial { stickers, pieces: [0; 20], used: 0, turned: 0 }
    }

    /// With one more piece, unless a sticker of it touches one of its colour.
    fn with(mut self, slot: usize, piece: usize, turn: usize) -> Option<Partial> {
        let (places, faces): (&[usize], &[Face]) = match slot.checked_sub(12) {
            Some(slot) => (&corner_stickers(Size::Three)[slot], &CORNER_FACES[piece - 12]),
            None => (&edge_stickers(Size::Three)[slot], &EDGE_FACES[piece]),
        };
        const AROUND: [&[usize]; 9] = [
            &[1, 3, 4],
            &[0, 2, 3, 4, 5],
            &[1, 4, 5],
            &[0, 1, 4, 6, 7],
            &[],
            &[1, 2, 4, 7, 8],
            &[3, 4, 7],
            &[3, 4, 5, 6, 8],
            &[4, 5, 7],
        ];
        for (side, &face) in faces.iter().enumerate() {
            let at = places[(side + turn) % places.len()];
            if AROUND[at % 9].iter().any(|cell| self.stickers[at / 9 * 9 + cell] == face as u8) {
                return None;
            }
            self.stickers[at] = face as u8;
        }
        self.pieces[slot] = piece as u8;
        self.used |= 1 << piece;
        self.turned += turn * 6 / places.len();
        Some(self)
    }

    /// Tries every piece in each of these slots in turn.
    fn completions(self, slots: &[usize]) -> u64 {
        let Some((&slot, rest)) = slots.split_first() else {
            return (self.turned.is_multiple_of(6) && !is_odd(&self.pieces)).into();
        };
        let (pieces, sides) = if slot < 12 { (0..12, 2) } else { (12..20, 3) };
        let placements = (pieces.filter(|piece| self.used >> piece & 1 == 0))
            .flat_map(|piece| (0..sides).map(move |turn| (piece, turn)));
        let cubes = placements.filter_map(|(piece, turn)| self.with(slot, piece, turn));
        cubes.map(|cube| cube.completions(rest)).sum()
    }
}

#[test]
fn belts_agree_with_trying_every_piece_in_every_slot() {
    for class in belt_classes().iter().step_by(700) {
        let belted = (8..).zip(class.belt).try_fold(Partial::centres(), |cube, (slot, it)| {
            cube.with(slot, usize::from(it / 2), usize::from(it % 2))
        });
        let order = [0, 1, 12, 2, 13, 3, 14, 15, 4, 5, 16, 6, 17, 7, 18, 19];
        assert_eq!(class.count(), belted.unwrap().completions(&order), "{class:?}");
    }
}

/// The ways to fill the edge slots from one on, where each still allows these placements. `laws` has
/// the flip in its lowest bit, and the parity in the next.
fn edges(slot: usize, allowed: [u32; 12], beside: &[[[u32; 12]; 24]], used: u32, laws: u32) -> u64 {
    let (mut left, mut cubes) = (allowed[slot], 0);
    while left != 0 {
        let placement = left.trailing_zeros();
        left &= left - 1;
        let laws = laws ^ (placement % 2) ^ (2 * ((used >> (placement / 2)).count_ones() % 2));
        let next = std::array::from_fn(|at| allowed[at] & beside[slot][placement as usize][at]);
        if slot == 11 {
            cubes += u64::from(laws == 0);
        } else if !next.contains(&0) {
            cubes += edges(slot + 1, next, beside, used | 1 << (placement / 2), laws);
        }
    }
    cubes
}

/// It starts from the corners, and so shares neither the belts nor their symmetries.
#[test]
#[ignore = "takes a minute or two"]
fn the_count_agrees_with_listing_every_cube() {
    let fitting = |cube: Partial, slot: usize| -> u32 {
        let fits = |it: &usize| {
            cube.used >> (it / 2) & 1 == 0 && cube.with(slot, it / 2, it % 2).is_some()
        };
        (0..24).filter(fits).map(|it| 1 << it).sum()
    };
    let beside: [_; 12] = std::array::from_fn(|slot| {
        std::array::from_fn(|it| {
            let cube = Partial::centres().with(slot, it / 2, it % 2).unwrap_or(Partial::centres());
            std::array::from_fn(|later| if later > slot { fitting(cube, later) } else { u32::MAX })
        })
    });
    let mut total = 0;
    for class in corner_classes() {
        for twists in 0..3usize.pow(8) {
            let cornered = (0..8).try_fold(Partial::centres(), |cube, slot| {
                let twist = twists / 3usize.pow(slot as u32) % 3;
                cube.with(12 + slot, 12 + usize::from(class.corners[slot]), twist)
            });
            if let Some(cube) = cornered.filter(|cube| cube.turned.is_multiple_of(3)) {
                let allowed = std::array::from_fn(|slot| fitting(cube, slot));
                let parity = 2 * u32::from(is_odd(&class.corners));
                total += edges(0, allowed, &beside, 0, parity) * u64::from(class.members);
            }
        }
    }
    assert_eq!(total, STANDARD_DIAGONALS);
}

/// The bounds on the lots differ by the belt's own edges, so a bias would show there.
#[test]
fn draws_have_each_kind_of_belt_as_often_as_all_such_cubes_do() {
    const DRAWS: u64 = 250;
    let own = |edges: &[u8]| edges.iter().filter(|&&edge| edge >= 8).count();
    let mut gaps = [[0.0; 2]; 5];
    for class in belt_classes() {
        let share = (class.count() * u64::from(class.members)) as f64 / STANDARD_DIAGONALS as f64;
        gaps[own(&class.belt.map(|it| it / 2))][0] += share * DRAWS as f64;
    }
    let tree = Tree::new(Size::Three, Rule::Diagonals);
    for index in 0..DRAWS {
        let CubieCube { edges, .. } = *tree.draw(1, index).cubies();
        gaps[own(&edges[8..])][1] += 1.0;
    }
    assert!(gaps.iter().all(|[due, seen]| (seen - due).abs() < 3.0 * due.sqrt()), "{gaps:?}");
}
