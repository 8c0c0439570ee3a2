//! The choices that hold on every page.

use std::collections::BTreeMap;
use std::path::Path;

use crate::store::{Store, Stored};
use serde_json::{Value, json};
use untwist_engine::Error;
use untwist_engine::analysis::Metric;
use untwist_engine::words::Message;

use crate::Course;

stored_types! {
    /// What the user has chosen.
    #[serde(rename_all = "camelCase")]
    pub struct Settings {
        /// The name of the page that is open.
        page: String,
        /// The tag of the user's language, unless it is the system's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        language: Option<String>,
        /// Light or dark.
        theme: Theme,
        /// The colours of the user's cube, in the order U R F D L B.
        scheme: [Shade; 6],
        /// The colours that the user had made up, while a ready-made scheme is chosen instead.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        own_scheme: Option<[Shade; 6]>,
        /// Whether stickers show their colour's letter.
        shows_letters: bool,
        /// Whether Play also shows the cube from behind.
        shows_hidden_faces: bool,
        /// How fast a solution plays, in percent.
        speed: u16,
        /// Whether the moves of a solution are spoken.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        speaks: Option<bool>,
        /// How the moves of a 2x2 are counted.
        metric: Metric,
        /// Whether a 2x2 keeps its up-front-left corner still, instead of the down-back-left.
        hold_front_corner: bool,
        /// The method that was last chosen, with its options.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        course: Option<Course>,
        /// Whether Play follows that, rather than a short solution.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        teaches: Option<bool>,
        /// For each drill by its code, how often in a row it has been finished without help. A learner
        /// other than the first has their id and a colon before the code.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        streaks: Option<BTreeMap<String, u8>>,
        /// The id of whoever is learning, unless it is the first learner.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        learner: Option<u32>,
        /// The id of the session on the Timer page.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        session: Option<String>,
        /// Whether a timed solve starts with an inspection.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        inspects: Option<bool>,
        /// Whether a blindfold solve is timed in one, with no split for memorising.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        skips_split: Option<bool>,
        /// The attempt at the fewest moves that is under way.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        fewest_moves: Option<FewestMovesAttempt>,
        /// Which keys turn the cube on Play, unless it is the usual ones.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        key_layout: Option<KeyLayout>,
        /// The user's own keys by their names, each with its move.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        own_keys: Option<Vec<[String; 2]>>,
        /// For each part of a page that folds away, by its name, whether it was left open.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[specta(optional)]
        unfolded: Option<BTreeMap<String, bool>>,
    }

    /// An hour's work on one scramble.
    #[serde(rename_all = "camelCase")]
    pub struct FewestMovesAttempt {
        /// That of the solve that it will be, so that two windows keep it once.
        id: String,
        /// The id of its session.
        session: String,
        /// What is to be solved.
        scramble: String,
        /// When it began, in seconds since 1970.
        started: u32,
        /// What has been written.
        text: String,
        /// Whether the user is working on the inverse scramble.
        is_on_inverse: bool,
    }

    /// A set of keys for turning the cube.
    #[serde(rename_all = "lowercase")]
    pub enum KeyLayout {
        Usual,
        Cstimer,
        Own,
    }

    /// A look for the app, or whichever the system has.
    #[serde(rename_all = "lowercase")]
    pub enum Theme {
        System,
        Light,
        Dark,
    }

    /// One colour of the user's cube.
    pub struct Shade {
        /// What the user calls it.
        name: String,
        /// As `#rrggbb`.
        hex: String,
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        let is_hex = |digits: &str| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        let mut shades = self.scheme.iter().chain(self.own_scheme.iter().flatten());
        (10..=1000).contains(&self.speed)
            && shades.all(|shade| shade.hex.strip_prefix('#').is_some_and(is_hex))
    }

    /// Version 2 only adds fields that may be missing.
    fn migrate(_: u32, data: Value) -> Option<Value> {
        Some(data)
    }
}

/// All windows share the file of the settings.
impl Settings {
    pub(super) fn open(store: &Store, warnings: &mut Vec<Message>) -> Option<Settings> {
        let (settings, warning) = store.load_or_warn();
        warnings.extend(warning);
        settings
    }

    /// Writes only what differs from `before`, so that another window's changes stay.
    pub(super) fn save_changes_from(
        &self,
        before: &Settings,
        store: &Store,
    ) -> Result<Option<Message>, Error> {
        let _turn = store.storage().lock(Path::new("settings.lock"), true);
        let (saved, warning) = store.load::<Settings>()?;
        let mut merged = json!(saved.as_ref().unwrap_or(self));
        merge(&mut merged, &json!(before), &json!(self));
        store.save(&serde_json::from_value(merged).unwrap_or_else(|_| self.clone()))?;
        Ok(warning)
    }
}

/// Makes the changes from `known` to `own`. In an object, fields that are unchanged stay as they are.
fn merge(merged: &mut Value, known: &Value, own: &Value) {
    if !(merged.is_object() && own.is_object()) {
        return *merged = own.clone();
    }
    let fields = [own, known].into_iter().filter_map(Value::as_object).flatten();
    for (field, _) in fields.filter(|(field, _)| own[field] != known[field]) {
        merge(&mut merged[field], &known[field], &own[field]);
    }
}
