//! The flags and the JSON of `solve --method`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use untwist_engine::cube::{Colour, notation};
use untwist_engine::methods::{Lesson, Method, Stage, Step};

use crate::language::words;

const SEARCH_FLAGS: [&str; 12] = [
    "to",
    "goal",
    "moves",
    "count",
    "words",
    "max_length",
    "time",
    "optimal",
    "all",
    "metric",
    "fixed_corner",
    "memory",
];

#[derive(Args)]
pub struct Teaching {
    #[arg(long, conflicts_with_all = SEARCH_FLAGS, ignore_case = true)]
    method: Option<MethodName>,
    #[arg(long, requires = "method", value_name = "COLOUR", ignore_case = true, value_parser = first_parser())]
    first: Option<First>,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Beginner,
    Cfop,
    #[value(name = "cfop2")]
    TwoLookCfop,
}

/// A colour, or the best of all.
#[derive(Clone, Copy)]
struct First(Option<Colour>);

fn first_parser() -> impl TypedValueParser<Value = First> {
    PossibleValuesParser::new(Colour::ALL.map(Colour::name).into_iter().chain(["any"])).map(
        |name| {
            First(Colour::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(&name)))
        },
    )
}

impl Teaching {
    pub fn method(&self) -> Option<Method> {
        self.method.map(|name| match name {
            MethodName::Beginner => Method::Beginner,
            MethodName::Cfop => Method::Cfop,
            MethodName::TwoLookCfop => Method::TwoLookCfop,
        })
    }

    pub fn first(&self) -> Option<Colour> {
        self.first.map_or(Some(Colour::White), |First(colour)| colour)
    }
}

pub fn json(facelets: &str, lesson: &Lesson) -> Value {
    let step = |step: &Step| {
        let mut value = json!({ "moves": notation::write(&step.moves), "why": words(&step.why) });
        if let Some(name) = &step.algorithm {
            value["algorithm"] = words(name).into();
        }
        value
    };
    let stage = |stage: &Stage| json!({ "name": stage.name.code(), "steps": Value::from_iter(stage.steps.iter().map(step)) });
    json!({
        "facelets": facelets,
        "solution": notation::write(&lesson.moves()),
        "moves": Value::from_iter(lesson.moves().iter().map(|step| step.to_string())),
        "length": lesson.turns(),
        "optimal": lesson.turns() == 0,
        "stages": Value::from_iter(lesson.stages.iter().map(stage)),
    })
}
