//! The colours of the user's own cube, and which of them a written symbol means.

use std::sync::LazyLock;

use crate::colour_names::{NAMED_COLOURS, NamedColour, in_english, words_of};
use crate::palette::is_same;
use crate::{Colour, Palette, Stickers, pieces};

/// With fewer letters of an alphabet, text is not written in it: `R` and `B` are in several.
const FEWEST_LETTERS: usize = 4;
/// More than the distances between all six pairs of looks, so that a name always counts for more.
const NAME_WEIGHT: u32 = 10_000;

/// One colour of the user's cube. A scheme is six of them, in the order of [`Colour::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserColour {
    /// The letter that stands for it.
    pub initial: char,
    /// What the user calls it.
    pub name: String,
    /// How it looks.
    pub rgb: [u8; 3],
}

impl UserColour {
    /// A colour with this letter, name and look.
    pub fn new(initial: char, name: &str, rgb: [u8; 3]) -> UserColour {
        UserColour { initial, name: name.to_owned(), rgb }
    }

    /// The scheme that some initials suggest. A usual initial is that usual colour, and any other
    /// has no name and the usual look of its face.
    pub fn of_initials(initials: [char; 6]) -> [UserColour; 6] {
        std::array::from_fn(|at| {
            let usual = Colour::from_initial(initials[at]);
            let look = NAMED_COLOURS[usual.map_or(at, |colour| colour as usize)].rgb;
            UserColour::new(initials[at], usual.map_or("", Colour::name), look)
        })
    }

    /// How badly a name suits this colour: first by the user's name for it, in any language, then
    /// by its look.
    fn mismatch(&self, name: &str) -> u32 {
        let (own, english) = (words_of(&self.name), in_english(name));
        let by_name = match () {
            () if own.join(" ") == name => 0,
            () if in_english(&own.join(" ")) == english => 1,
            () if own.iter().any(|word| in_english(word) == english) => 2,
            () => 3,
        };
        let by_look = NamedColour::named(name).map_or(0, |named| {
            let gaps = named.rgb.iter().zip(self.rgb).map(|(one, other)| one.abs_diff(other));
            gaps.map(|gap| u32::from(gap).pow(2)).sum::<u32>().isqrt()
        });
        by_name * NAME_WEIGHT + by_look
    }
}

impl Palette {
    /// The real colour to draw each sticker in, if there is one left for it, under the usual scheme.
    ///
    /// Symbols mean what they do in [`Palette::colours_in`], but those with no meaning take the
    /// remaining colours in the order in which they first appear.
    pub fn real_colours(&self, stickers: &Stickers) -> Vec<Option<Colour>> {
        paint(self, stickers, &stickers.census(), &UserColour::of_initials(Colour::INITIALS))
    }

    /// Which of the user's colours each sticker has, if there is one left for it.
    ///
    /// Face letters mean the colour of that face, and the user's initials their own colours. Words,
    /// emoji and the usual initials go by the user's names, or else by the nearest look. Other
    /// symbols take the remaining colours in alphabetical order, so turning a cube changes none.
    /// Of more than six symbols, the rarest go without.
    pub fn colours_in(
        &self,
        stickers: &Stickers,
        colours: &[UserColour; 6],
    ) -> Vec<Option<Colour>> {
        let mut census = stickers.census();
        census.sort_by_key(|&(colour, count)| {
            (std::cmp::Reverse(count), self.symbol(colour).to_lowercase().next())
        });
        paint(self, stickers, &census, colours)
    }
}

/// What the letters of some stickers stand for. Where several fit as well, the first wins.
#[derive(Clone, Copy)]
enum Alphabet {
    Faces,
    OwnInitials,
    UsualInitials,
}

/// The colour of each sticker. The first six symbols of the census get one each.
fn paint(
    palette: &Palette,
    stickers: &Stickers,
    census: &[(u8, usize)],
    colours: &[UserColour; 6],
) -> Vec<Option<Colour>> {
    if stickers.puzzle().face_count() > Colour::ALL.len() {
        return paint_twelve(palette, stickers, census);
    }
    let (census, faces) =
        (&census[..census.len().min(6)], Palette::face_letters(stickers.puzzle()));
    let letter_in = |alphabet: Alphabet, colour: u8| {
        let letters = match alphabet {
            Alphabet::Faces => Colour::ALL.map(|colour| faces.symbol(colour as u8)),
            Alphabet::OwnInitials => colours.each_ref().map(|colour| colour.initial),
            Alphabet::UsualInitials => Colour::INITIALS,
        };
        Colour::among(letters, palette.symbol(colour)).filter(|_| palette.word(colour).is_none())
    };
    let covered = |alphabet: Alphabet| {
        let known =
            census.iter().filter(move |&&(colour, _)| letter_in(alphabet, colour).is_some());
        known.map(|&(_, count)| count)
    };
    let alphabet = [Alphabet::Faces, Alphabet::OwnInitials, Alphabet::UsualInitials]
        .into_iter()
        .filter(|&alphabet| covered(alphabet).count() >= FEWEST_LETTERS)
        .min_by_key(|&alphabet| std::cmp::Reverse(covered(alphabet).sum::<usize>()));

    let mismatches = |&(colour, _): &(u8, usize)| -> [u32; 6] {
        let by_name = |name: &str| colours.each_ref().map(|own| own.mismatch(name));
        match (alphabet, alphabet.and_then(|alphabet| letter_in(alphabet, colour))) {
            (Some(Alphabet::UsualInitials), Some(usual)) => by_name(usual.name()),
            (_, Some(meant)) => Colour::ALL.map(|own| u32::from(own != meant) * 100 * NAME_WEIGHT),
            (_, None) => palette.word(colour).map_or([0; 6], by_name),
        }
    };
    let order = best_matching(&census.iter().map(mismatches).collect::<Vec<_>>());
    let real = |colour: &u8| {
        let rank = census.iter().position(|(counted, _)| counted == colour)?;
        Some(Colour::ALL[usize::from(order[rank])])
    };
    stickers.colours().iter().map(real).collect()
}

/// A Megaminx's symbols are its colours' initials. Any others take the colours that are left.
fn paint_twelve(
    palette: &Palette,
    stickers: &Stickers,
    census: &[(u8, usize)],
) -> Vec<Option<Colour>> {
    let every = || (0..).map_while(Colour::numbered);
    let meant = |colour: u8| every().find(|own| is_same(own.initial(), palette.symbol(colour)));
    let mut left = every().filter(|&own| census.iter().all(|it| meant(it.0) != Some(own)));
    let real = Vec::from_iter(census.iter().map(|it| (it.0, meant(it.0).or_else(|| left.next()))));
    stickers.colours().iter().map(|colour| real.iter().find(|it| it.0 == *colour)?.1).collect()
}

/// A different colour for each symbol, with the least mismatch in all.
fn best_matching(mismatches: &[[u32; 6]]) -> [u8; 6] {
    static ORDERS: LazyLock<Vec<[u8; 6]>> = LazyLock::new(pieces::all_permutations);
    let total = |order: &[u8; 6]| -> u32 {
        mismatches.iter().zip(order).map(|(row, &colour)| row[usize::from(colour)]).sum()
    };
    ORDERS.iter().copied().min_by_key(total).unwrap_or_default()
}
