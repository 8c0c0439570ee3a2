//! Questions and their answers, as they are stored, exported and sent to the app's interface.
//!
//! A change here is a change to a stored format: that of the [`Notebook`](super::Notebook).

#[cfg(feature = "specta")]
use crate::json::Number;
use crate::json::{decimal, is_default, json_types};

/// Declares an enum's twin for JSON, with conversions both ways.
macro_rules! named_twin {
    ($(#[$doc:meta])* $twin:ident of $original:ty { $($variant:ident = $name:literal),* }) => {
        json_types! {
            $(#[$doc])*
            #[derive(Copy, Eq, Hash, PartialOrd, Ord)]
            pub enum $twin {$(
                #[doc = $name]
                #[serde(rename = $name)]
                $variant
            ),*}
        }
        impl From<$twin> for $original {
            fn from(twin: $twin) -> Self {
                match twin { $($twin::$variant => Self::$variant),* }
            }
        }
        impl From<$original> for $twin {
            fn from(original: $original) -> Self {
                match original { $(<$original>::$variant => Self::$variant),* }
            }
        }
    };
}

named_twin! {
    /// The size of a cube.
    Size of untwist_cube::Size { Two = "2x2", Three = "3x3" }
}
named_twin! {
    /// Which stickers have to differ.
    Rule of untwist_count::Rule { Sides = "sides", Diagonals = "diagonals" }
}
named_twin! {
    /// How moves are counted.
    Metric of untwist_solve::Metric { HalfTurn = "htm", QuarterTurn = "qtm" }
}

json_types! {
    /// What to find out, and by which method.
    #[serde(tag = "method", rename_all = "snake_case")]
    pub enum Question {
        /// The exact number of cubes with no equal neighbours.
        #[serde(rename = "exact")]
        Count {
            /// Of which size.
            size: Size,
            /// Under which rule.
            rule: Rule,
        },
        /// That number, from uniformly random cubes.
        Sample(Plan),
        /// That number, from weighted descents of the tree.
        Tree(Plan),
        /// How far from solved each 2x2 is.
        PocketHardness {
            /// How moves are counted.
            metric: Metric,
        },
        /// How far from solved some random 3x3s of each kind are, in half turns.
        Hardness {
            /// How many of each kind.
            samples: u32,
            /// The same seed gives the same cubes.
            #[serde(with = "decimal")]
            #[cfg_attr(feature = "specta", specta(type = String))]
            seed: u64,
        },
        /// [`Question::PocketHardness`] under the diagonal rule.
        DiagonalPocketHardness {
            /// How moves are counted.
            metric: Metric,
        },
        /// [`Question::Hardness`] under the diagonal rule.
        DiagonalHardness {
            /// How many of each kind.
            samples: u32,
            /// The same seed gives the same cubes.
            #[serde(with = "decimal")]
            #[cfg_attr(feature = "specta", specta(type = String))]
            seed: u64,
        },
        /// How many cubes have each number of pairs of equal neighbours, by the rule of sides.
        Distribution {
            /// Of which size.
            size: Size,
        },
        /// [`Question::Count`] for a Pyraminx or a Skewb.
        PuzzleCount {
            /// Its name.
            puzzle: String,
        },
        /// [`Question::Distribution`] for one of those.
        PuzzleDistribution {
            /// Its name.
            puzzle: String,
        },
        /// How far from solved each state of one of those is, leaving a Pyraminx's tips aside.
        PuzzleHardness {
            /// Its name.
            puzzle: String,
        },
        /// The number of large cubes with no equal sides, from populations that descend the tree.
        Population {
            /// The cube's name.
            puzzle: String,
            /// How many descents to make. Without this, they go on until the estimate is within 1%.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[cfg_attr(feature = "specta", specta(type = Option<Number>, optional))]
            samples: Option<u64>,
            /// The same seed gives the same result, on any number of threads.
            #[serde(with = "decimal")]
            #[cfg_attr(feature = "specta", specta(type = String))]
            seed: u64,
        },
    }

    /// What an estimate is of, and what it draws.
    #[derive(Copy)]
    pub struct Plan {
        /// The size of the cubes.
        pub size: Size,
        /// The rule that they keep.
        pub rule: Rule,
        /// How many cubes to draw, or descents to make.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub samples: u64,
        /// The same seed gives the same result, on any number of threads.
        #[serde(with = "decimal")]
        #[cfg_attr(feature = "specta", specta(type = String))]
        pub seed: u64,
    }

    /// A question with its answer.
    pub struct Finding {
        /// What was asked.
        pub question: Question,
        /// What was found.
        pub answer: Answer,
        /// How long that took.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub seconds: f64,
        /// Whether only a part of the work was done: it was stopped, or it is one shard of a study.
        /// A study's question then has the number of cubes that were solved of each kind.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub partial: bool,
    }

    /// What was found.
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Answer {
        /// An exact count.
        Count(Count),
        /// An estimated count.
        Estimate(Estimate),
        /// The lengths of shortest solutions.
        Distances(Distances),
        /// The cubes by their pairs of equal neighbours.
        Distribution(Distribution),
    }

    /// Exact counts, as decimal strings.
    pub struct Distribution {
        /// The cubes with 0, 1, 2… pairs of equal neighbours.
        pub pairs: Vec<String>,
    }

    /// An exact count. Its numbers are decimal strings, since they may pass 2^53.
    pub struct Count {
        /// The cubes with no equal neighbours.
        pub count: String,
        /// All cubes.
        pub total: String,
        /// On a 3x3, the parts that the count adds up from.
        pub classes: Vec<Subtotal>,
    }

    /// One symmetry class: of permutations of the corners or, under the diagonal rule, of belts.
    pub struct Subtotal {
        /// The corner in each of the slots URF UFL ULB UBR DFR DLF DBL DRB, for one member.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub corners: String,
        /// Or else the edge in each of the slots FR FL BL BR, by its colours on those faces.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub belt: String,
        /// How many members the class has.
        pub members: u8,
        /// The cubes for each of them.
        pub each: String,
        /// The cubes for them all.
        pub subtotal: String,
    }

    /// An estimated count.
    pub struct Estimate {
        /// Where it stands.
        #[serde(flatten)]
        pub last: Reading,
        /// The number of all cubes, as a decimal string.
        pub total: String,
        /// The levels of the tree, for that method.
        pub levels: Vec<Level>,
        /// Where it stood on the way.
        pub trace: Vec<Reading>,
    }

    /// An estimate and its 95% interval, after some samples.
    #[derive(Copy)]
    pub struct Reading {
        /// The estimated count.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub estimate: f64,
        /// The interval's lower end.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub low: f64,
        /// Its upper end.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub high: f64,
        /// The samples so far.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub samples: u64,
        /// Those that gave a cube with no equal neighbours.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub hits: u64,
    }

    /// One level of the tree.
    pub struct Level {
        /// How many pieces have been placed.
        pub pieces: u8,
        /// In how many ways.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub nodes: f64,
        /// Whether they were listed, not estimated.
        pub exact: bool,
    }

    /// How many cubes are at each distance from solved, from 0.
    pub struct Distances {
        /// Among all cubes.
        pub all: Vec<u32>,
        /// Among those with no equal neighbours.
        pub no_equal_neighbours: Vec<u32>,
        /// The mean of the first. Where there is none to give it is 0, and left out of JSON.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "specta", specta(type = Number, optional))]
        pub mean_of_all: f64,
        /// The mean of the second, likewise.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "specta", specta(type = Number, optional))]
        pub mean_of_no_equal_neighbours: f64,
        /// How sure the means are, where the cubes are samples and there are enough of them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "specta", specta(optional))]
        pub margins: Option<Margins>,
    }

    /// Half the width of each 95% interval, and what they allow one to say.
    pub struct Margins {
        /// For the mean of all cubes.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub all: f64,
        /// For the mean of those with no equal neighbours.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub no_equal_neighbours: f64,
        /// For the difference between the two.
        #[cfg_attr(feature = "specta", specta(type = Number))]
        pub difference: f64,
        /// [`Distances::verdict`], in English.
        pub verdict: String,
    }
}

impl Question {
    /// The hardness of the 2x2 under a rule.
    pub fn pocket_hardness(rule: Rule, metric: Metric) -> Question {
        match rule {
            Rule::Sides => Question::PocketHardness { metric },
            Rule::Diagonals => Question::DiagonalPocketHardness { metric },
        }
    }

    /// The study of the 3x3 under a rule.
    pub fn hardness(rule: Rule, samples: u32, seed: u64) -> Question {
        match rule {
            Rule::Sides => Question::Hardness { samples, seed },
            Rule::Diagonals => Question::DiagonalHardness { samples, seed },
        }
    }

    /// A name that questions share when one's answer replaces the other's.
    pub fn topic(&self) -> String {
        let value = serde_json::json!(self);
        ["method", "size", "puzzle", "rule", "metric"]
            .iter()
            .filter_map(|&key| value[key].as_str())
            .collect::<Vec<_>>()
            .join("-")
    }
}
