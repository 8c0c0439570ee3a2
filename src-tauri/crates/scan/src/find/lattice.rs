//! Lattices: rows and columns of cells, grown from one blob, in which a face may lie.

use std::collections::VecDeque;

use glam::{Mat2, Vec2};

use super::blobs::Blob;
use super::cell::{Cell, DIRECTIONS, Measure, vividness};
use super::holes;
use crate::picture::{Level, Picture};
use crate::ranking::{falling, rising};

/// Cubes up to this size are told apart. A larger one is found as one of this size.
pub(super) const LARGEST_SIDE: usize = 8;
/// Cells of one colour in more lines than this are tiles, or else a large cube's solved face.
const FEW_LINES: usize = 4;
const SPAN: usize = 2 * LARGEST_SIDE - 1;
const MOST_LATTICES: usize = 10;
const MOST_BLOCKS: usize = 6;
const MOST_BETWEEN_HOLES: usize = 3;
/// With a window of this score, the stickers have been told apart.
const GOOD_WINDOW: f32 = 8.0;
/// The score of a cell that growth did not reach.
const UNREACHED: f32 = -1.5;

/// A square of a lattice, which may be a face.
pub(super) struct Window {
    pub side: usize,
    pub score: f32,
    /// Whether any of its stickers is vivid.
    has_colour: bool,
    /// The cells that seem to hold stickers, each with its column and row.
    pub cells: Vec<(Vec2, Cell)>,
}

struct Lattice([[Option<(Cell, Measure)>; SPAN]; SPAN]);

/// The windows of the likeliest lattices, the best first.
pub(super) fn windows(picture: &Picture, blobs: &[Blob]) -> Vec<Window> {
    let squares = blobs.iter().enumerate().filter(|(_, blob)| blob.squareness > 0.25);
    let mut seeds: Vec<_> = squares
        .map(|(at, _)| Seed::new(picture, at, blobs))
        .filter(|seed| seed.measure.score > -0.5)
        .collect();
    seeds.sort_by_cached_key(|it| falling(it.promise));
    let (mut is_taken, mut windows) = (vec![false; blobs.len()], Vec::new());
    for _ in 0..MOST_LATTICES {
        let Some(at) = seeds.iter().position(|seed| !is_taken[seed.blob]) else { break };
        let seed = seeds.remove(at);
        let lattice = Lattice::grown(picture, seed.cell, blobs, &mut is_taken);
        let lines = lattice.lines_of_tiles(&seed.measure);
        if lines > FEW_LINES {
            seeds.retain(|other| !other.measure.is_like(&seed.measure));
        }
        windows.extend(lattice.windows().into_iter().filter(|it| lines <= FEW_LINES.max(it.side)));
    }
    if windows.iter().all(|window: &Window| window.score < GOOD_WINDOW || !window.has_colour) {
        for cell in parts_of_blocks(picture, blobs) {
            windows.extend(Lattice::grown(picture, cell, blobs, &mut is_taken).windows());
        }
    }
    windows.sort_by_cached_key(|it: &Window| falling(it.score));
    windows
}

/// Those of large cubes, grown from cells that have a hole at each corner.
pub(super) fn windows_between_holes(
    picture: &Picture,
    level: &Level,
    blobs: &[Blob],
) -> Vec<Window> {
    let seeds = likeliest(picture, holes::cells_between(level), MOST_BETWEEN_HOLES);
    let mut is_taken = vec![false; blobs.len()];
    let grow = |cell| Lattice::grown(picture, cell, blobs, &mut is_taken).windows();
    let mut windows = Vec::from_iter(seeds.into_iter().flat_map(grow).filter(|it| it.side > 3));
    windows.sort_by_cached_key(|it| falling(it.score));
    windows
}

/// The likeliest cells within large blobs. Pieces of one colour make one blob where seams are faint.
fn parts_of_blocks(picture: &Picture, blobs: &[Blob]) -> Vec<Cell> {
    let blocks = blobs.iter().filter(|blob| blob.squareness > 0.6).take(MOST_BLOCKS);
    let mut parts = Vec::new();
    for (block, shape) in blocks.flat_map(|block| {
        (1..9).map(move |at| (block, Vec2::new((at % 3 + 1) as f32, (at / 3 + 1) as f32)))
    }) {
        let axes = block.sides * Mat2::from_diagonal(shape.recip());
        let cell = Cell { centre: block.centre + axes * (shape - 1.0) / 2.0, axes };
        let is_square =
            axes.x_axis.length_squared() + axes.y_axis.length_squared() < 2.8 * axes.determinant();
        parts.extend(is_square.then_some(cell));
    }
    likeliest(picture, parts, MOST_BLOCKS)
}

/// Those of some cells that are most like a sticker, if they are vivid or bright.
fn likeliest(picture: &Picture, cells: Vec<Cell>, most: usize) -> Vec<Cell> {
    let is_sticker = |Measure { score, colour, .. }: Measure| {
        score > 1.0 && (vividness(colour) > 0.9 || colour.min_element() > 0.6 * picture.white)
    };
    let measured = cells.into_iter().map(|cell| (cell, cell.measure(picture)));
    let mut stickers = Vec::from_iter(measured.filter(|it| is_sticker(it.1)));
    stickers.sort_by_cached_key(|it| falling(it.1.score));
    stickers.into_iter().take(most).map(|(cell, _)| cell).collect()
}

/// A blob's cell, spaced as its neighbours are.
struct Seed {
    blob: usize,
    cell: Cell,
    measure: Measure,
    promise: f32,
}

impl Seed {
    fn new(picture: &Picture, at: usize, blobs: &[Blob]) -> Seed {
        let blob = &blobs[at];
        let to_blob = blob.sides.inverse();
        let pitch_to = |other: &Blob| {
            let offset = (to_blob * (other.centre - blob.centre)).abs();
            let (pitch, aside) =
                (offset.max_element(), offset.min_element() / offset.max_element());
            let is_next = (0.9..1.7).contains(&pitch) && !(0.2..0.8).contains(&aside);
            (is_next && (0.75..1.33).contains(&other.width_in(to_blob)?)).then_some(pitch)
        };
        let mut pitches: Vec<f32> = blobs.iter().filter_map(pitch_to).collect();
        pitches.sort_by_cached_key(|&it| rising(it));
        let cell = Cell {
            centre: blob.centre,
            axes: blob.sides * pitches.get(pitches.len() / 2).unwrap_or(&1.08).max(1.0),
        };
        let measure = cell.measure(picture);
        Seed {
            blob: at,
            cell,
            measure,
            promise: measure.score
                + blob.squareness
                + 0.3 * (blob.area() / picture.extent.element_product()).ln()
                + (pitches.len() as f32).sqrt(),
        }
    }
}

impl Lattice {
    fn grown(picture: &Picture, seed: Cell, blobs: &[Blob], is_taken: &mut [bool]) -> Lattice {
        let mut lattice = Lattice([[None; SPAN]; SPAN]);
        lattice.0[SPAN / 2][SPAN / 2] = Some((seed, seed.measure(picture)));
        // Cells with a blob are placed more exactly, so they pass their place on first.
        let mut queues =
            [VecDeque::from([(Vec2::splat((SPAN / 2) as f32), seed)]), VecDeque::new()];
        while let Some((from, parent)) = queues.iter_mut().find_map(VecDeque::pop_front) {
            for direction in DIRECTIONS {
                let place = from + direction;
                let row =
                    lattice.0.get_mut(place.y as usize).filter(|_| place.min_element() >= 0.0);
                let Some(entry @ None) = row.and_then(|row| row.get_mut(place.x as usize)) else {
                    continue;
                };
                let expected = Cell { centre: parent.at(direction), ..parent };
                let blob = blob_in(&expected, blobs);
                let centre = blob.map_or_else(
                    || expected.at(expected.measure(picture).offset()),
                    |at| blobs[at].centre,
                );
                let correction = (centre - expected.centre) * 0.8;
                let axes = parent.axes
                    + Mat2::from_cols(correction * direction.x, correction * direction.y);
                let cell = Cell { centre, axes };
                let measure = cell.measure(picture);
                *entry = Some((cell, measure));
                if measure.score > 0.0 {
                    blob.into_iter().for_each(|at| is_taken[at] = true);
                    queues[usize::from(blob.is_none())].push_back((place, cell));
                }
            }
        }
        lattice
    }

    /// How many rows or columns the cells of the seed's colour reach over, if they are many of all.
    fn lines_of_tiles(&self, seed: &Measure) -> usize {
        let is_tile = |at: &usize| {
            self.0.as_flattened()[*at]
                .is_some_and(|(_, measure)| measure.score > 0.0 && measure.is_like(seed))
        };
        let tiles: Vec<usize> = (0..SPAN * SPAN).filter(is_tile).collect();
        let lines = |line_of: fn(usize) -> usize| {
            tiles.iter().fold(0u16, |lines, &at| lines | 1 << line_of(at)).count_ones() as usize
        };
        let lines = lines(|at| at / SPAN).max(lines(|at| at % SPAN));
        let cells = self.0.as_flattened().iter().flatten().filter(|it| it.1.score > 0.0).count();
        if tiles.len() > (2 * FEW_LINES).max(cells / 3) { lines } else { 0 }
    }

    /// The best few windows of each size that have the seed in them.
    fn windows(&self) -> Vec<Window> {
        let of_size = |side: usize| {
            let starts = || LARGEST_SIDE - side..LARGEST_SIDE;
            let corners = starts().flat_map(|top| starts().map(move |left| (left, top)));
            let mut windows: Vec<_> =
                corners.map(|(left, top)| self.window(side, left, top)).collect();
            windows.sort_by_cached_key(|it| falling(it.score));
            windows
                .into_iter()
                .take(3)
                .filter(move |window| window.score > 0.0 && window.cells.len() >= side)
        };
        (2..=LARGEST_SIDE).flat_map(of_size).collect()
    }

    fn window(&self, side: usize, left: usize, top: usize) -> Window {
        let mut window = Window { side, score: 0.0, has_colour: false, cells: Vec::new() };
        for (row, column) in (0..side * side).map(|at| (at / side, at % side)) {
            let entry = self.0[top + row][left + column];
            let score = entry.map_or(UNREACHED, |(_, measure)| measure.score);
            let may_have_logo = [2 * row + 1, 2 * column + 1] == [side; 2];
            window.score += if may_have_logo { score.max(0.0) } else { score };
            let sticker = entry.filter(|(_, measure)| measure.score > 0.0);
            window.has_colour |=
                sticker.is_some_and(|(_, measure)| vividness(measure.colour) > 0.9);
            window
                .cells
                .extend(sticker.map(|(cell, _)| (Vec2::new(column as f32, row as f32), cell)));
        }
        window
    }
}

/// The blob that best fills a cell, if any does.
pub(super) fn blob_in(cell: &Cell, blobs: &[Blob]) -> Option<usize> {
    let to_cell = cell.axes.inverse();
    let misfit = |(at, blob): (usize, &Blob)| {
        let distance = (to_cell * (blob.centre - cell.centre)).length_squared();
        let width = (distance < 0.14).then(|| blob.width_in(to_cell))??;
        (0.55..1.2).contains(&width).then(|| (at, distance + (width - 0.9).powi(2)))
    };
    blobs
        .iter()
        .enumerate()
        .filter_map(misfit)
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(at, _)| at)
}
