//! The choices that hold on every page.

use crate::analysis::Metric;
use crate::json::json_types;
use crate::store::Stored;

json_types! {
    /// What the user has chosen.
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct Settings {
        /// The page that is open.
        pub page: PageName,
        /// Light or dark.
        pub theme: Theme,
        /// The colours of the user's cube, in the order U R F D L B.
        pub scheme: [Shade; 6],
        /// Whether stickers show their colour's letter.
        pub shows_letters: bool,
        /// Whether Play also shows the cube from behind.
        pub shows_hidden_faces: bool,
        /// How fast a solution plays, in percent.
        pub speed: u16,
        /// How the moves of a 2x2 are counted.
        pub metric: Metric,
        /// Whether a 2x2 keeps its up-front-left corner still, instead of the down-back-left.
        pub hold_front_corner: bool,
    }

    /// A page of the app.
    #[serde(rename_all = "lowercase")]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum PageName {
        Solve,
        Play,
        Analyse,
    }

    /// A look for the app, or whichever the system has.
    #[serde(rename_all = "lowercase")]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Theme {
        System,
        Light,
        Dark,
    }

    /// One colour of the user's cube.
    #[non_exhaustive]
    pub struct Shade {
        /// What the user calls it.
        pub name: String,
        /// As `#rrggbb`.
        pub hex: String,
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        let is_hex = |digits: &str| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        (10..=1000).contains(&self.speed)
            && self.scheme.iter().all(|shade| shade.hex.strip_prefix('#').is_some_and(is_hex))
    }
}
