//! The colours that people name in words or draw as emoji.

pub(crate) struct NamedColour {
    pub name: &'static str,
    pub initial: char,
    pub rgb: [u8; 3],
    /// Its squares, circles and hearts.
    emoji: &'static str,
}

/// The first six are those of [`Colour::ALL`](crate::Colour::ALL).
#[rustfmt::skip]
pub(crate) const NAMED_COLOURS: [NamedColour; 12] = [
    NamedColour { name: "white", initial: 'W', rgb: [255, 255, 255], emoji: "⬜⚪🤍◻◽▫" },
    NamedColour { name: "red", initial: 'R', rgb: [210, 30, 40], emoji: "🟥🔴❤" },
    NamedColour { name: "green", initial: 'G', rgb: [20, 170, 70], emoji: "🟩🟢💚" },
    NamedColour { name: "yellow", initial: 'Y', rgb: [255, 225, 30], emoji: "🟨🟡💛" },
    NamedColour { name: "orange", initial: 'O', rgb: [255, 135, 20], emoji: "🟧🟠🧡🔶" },
    NamedColour { name: "blue", initial: 'B', rgb: [20, 90, 220], emoji: "🟦🔵💙🔷" },
    NamedColour { name: "black", initial: 'K', rgb: [0, 0, 0], emoji: "⬛⚫🖤◼◾▪" },
    NamedColour { name: "purple", initial: 'P', rgb: [140, 50, 190], emoji: "🟪🟣💜" },
    NamedColour { name: "brown", initial: 'N', rgb: [130, 80, 40], emoji: "🟫🟤🤎" },
    NamedColour { name: "pink", initial: 'I', rgb: [255, 130, 180], emoji: "🩷" },
    NamedColour { name: "grey", initial: 'E', rgb: [140, 140, 140], emoji: "🩶" },
    NamedColour { name: "gray", initial: 'A', rgb: [140, 140, 140], emoji: "" },
];

/// Their names in Spanish, and then any others in Portuguese, Italian, French, German and Dutch.
const TRANSLATIONS: [&str; NAMED_COLOURS.len()] = [
    "blanco blanca branco bianco blanc weiß weiss wit",
    "rojo roja vermelho rosso rouge rot rood",
    "verde vert grün gruen groen",
    "amarillo amarilla amarelo giallo jaune gelb geel",
    "naranja anaranjado anaranjada laranja arancione arancio oranje",
    "azul blu bleu blau blauw",
    "negro negra preto nero noir schwarz zwart",
    "morado morada violeta púrpura lila roxo viola violet paars",
    "marrón café marrom marrone marron braun bruin",
    "rosa rosado rosada rose roze",
    "gris cinza grigio grau grijs",
    "",
];

impl NamedColour {
    /// Every name in every language, with its colour.
    pub fn names() -> impl Iterator<Item = (&'static str, &'static NamedColour)> {
        NAMED_COLOURS.iter().zip(TRANSLATIONS).flat_map(|(colour, others)| {
            let names = [colour.name].into_iter().chain(others.split_whitespace());
            names.map(move |name| (name, colour))
        })
    }

    /// The colour with this name in lower case.
    pub fn named(name: &str) -> Option<&'static NamedColour> {
        NamedColour::names().find(|&(own, _)| own == name).map(|(_, colour)| colour)
    }

    pub fn of_emoji(symbol: char) -> Option<&'static NamedColour> {
        NAMED_COLOURS.iter().find(|colour| colour.emoji.contains(symbol))
    }
}

/// A colour's name in English, and any other word as it is.
pub(crate) fn in_english(word: &str) -> &str {
    NamedColour::named(word).map_or(word, |colour| colour.name)
}

/// The words of a name in lower case, whatever stands between them.
pub(crate) fn words_of(name: &str) -> Vec<String> {
    let words = name.split(|value: char| !value.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
