//! A child at the screen, who reads only the words, and has a real cube.

use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use untwist_api::Colours;
use untwist_engine::cube::{Cube, Size};

use super::hands::{Hands, Stage, WHITE, YELLOW, colours_in};
use super::said;

/// The words of a slide.
#[derive(Debug)]
pub struct Read {
    pub title: String,
    pub remark: String,
    pub words: String,
    pub heading: String,
    hold: String,
    /// How many of the moves that are asked for have been given.
    given: usize,
    answers: Vec<String>,
    buttons: Vec<(String, Value)>,
}

pub struct Child {
    pub hands: Hands,
    pub page: Vec<Stage>,
    /// How many stages of the page they have been taught.
    pub knows: usize,
    /// The part of the chapter in which they are yet to make a mistake.
    pub errs_in: Option<&'static str>,
    pub has_slipped: bool,
    pub has_camera: bool,
    pub rng: ChaCha8Rng,
}

impl Read {
    pub fn of(slide: &Value) -> Read {
        let list = |name: &str| slide[name].as_array().unwrap().iter();
        let buttons =
            list("others").chain([&slide["primary"], &slide["aside"]]).filter(|it| !it.is_null());
        Read {
            title: said(&slide["title"]),
            remark: said(&slide["remark"]),
            words: Vec::from_iter(list("words").map(said)).join(" "),
            heading: said(&slide["heading"]),
            hold: said(&slide["hold"]),
            given: slide["moves"]["current"][0].as_u64().unwrap_or(0) as usize,
            answers: list("answers").map(|it| said(&it["label"])).collect(),
            buttons: buttons.map(|it| (said(&it["label"]), it["action"].clone())).collect(),
        }
    }

    pub fn button(&self, label: &str) -> Option<Value> {
        self.buttons.iter().find(|(own, _)| own == label).map(|(_, action)| action.clone())
    }

    fn press(&self, label: &str) -> Value {
        self.button(label).unwrap_or_else(|| panic!("there is no {label}: {self:?}"))
    }

    fn answer(&self, is_it: impl Fn(&str) -> bool) -> Value {
        json!({ "answer": self.answers.iter().position(|it| is_it(it)).unwrap_or_else(|| panic!("{self:?}")) })
    }
}

/// What a sentence such as "Turn the right side towards you" does. The letters only drive their cube.
fn turn_in(words: &str) -> Option<String> {
    let ways = [
        ("top layer", "to the left", "U"),
        ("right side", "away from you", "R"),
        ("left side", "towards you", "L"),
        ("front", "clockwise", "F"),
        ("back", "so that its top goes left", "B"),
        ("whole cube", "to the left", "y"),
        ("whole cube", "away from you", "x"),
        ("whole cube", "clockwise", "z"),
    ];
    let opposite = |way| match way {
        "to the left" => "to the right",
        "away from you" => "towards you",
        "towards you" => "away from you",
        "clockwise" => "anticlockwise",
        _ => "so that its top goes right",
    };
    ways.into_iter().find_map(|(part, way, letter)| {
        match words.strip_prefix(&format!("Turn the {part} "))? {
            rest if rest == way => Some(letter.into()),
            rest if rest == opposite(way) => Some(format!("{letter}'")),
            rest => (rest == "half a turn" || rest == format!("half a turn, {way}"))
                .then(|| format!("{letter}2")),
        }
    })
}

fn is_held_as(hands: Hands, words: &str) -> bool {
    match colours_in(words)[..] {
        [] => true,
        [front, top] => [hands.at("F"), hands.at("U")] == [front, top],
        [one, two, three, under] => {
            let [depth, side] = [("front", 'F', 'B'), ("right", 'R', 'L')]
                .map(|(word, yes, no)| if words.contains(word) { yes } else { no });
            let place = format!("D{depth}{side}");
            hands.at(&place) == under
                && [one, two, three].iter().all(|it| hands.piece(&place).contains(it))
        }
        _ => panic!("what does this mean: {words}"),
    }
}

impl Child {
    /// Does what a slide says, and gives what is then tapped.
    pub fn act_on(&mut self, read: &Read) -> Value {
        let heading = &*read.heading;
        if let Some(turn) = turn_in(heading) {
            assert!(self.has_slipped || is_held_as(self.hands, &read.hold), "{read:?}");
            self.hands = self.hands.after(&turn);
            if !read.title.contains("Pieces")
                && !read.words.contains("undo")
                && self.errs(read, "together")
            {
                (self.hands, self.has_slipped) = (self.hands.after("L D"), true);
            }
            return read.press("Next");
        }
        let hold =
            if read.words.contains("Hold your cube like this") { heading } else { &read.hold };
        if !is_held_as(self.hands, hold) {
            self.hands = self.hands.held_so(|it| is_held_as(it, hold)).unwrap();
        }
        if !read.answers.is_empty() {
            let right = self.answer(read);
            let errs = read.title.contains("Pieces") && self.errs(read, "by yourself");
            return if errs {
                json!({ "answer": usize::from(right["answer"] == 0) })
            } else {
                right
            };
        }
        if heading.contains("ix your cube up") || heading.contains("mix it up") {
            let done = if heading.contains("all that you know") { self.knows - 1 } else { 0 };
            self.hands = Hands(Cube::random(self.hands.size(), &mut self.rng).stickers())
                .by_page(&self.page[..done]);
            return read
                .button("Go on without")
                .filter(|_| !self.has_camera)
                .unwrap_or_else(|| self.show(read, "Scan my cube"));
        }
        if read.button("Show me").is_some() {
            return self.do_alone(read);
        }
        let wanted = [
            "Watch how",
            "Undo the stage",
            "Why?",
            "Show the moves",
            "Back to the course",
            "Once more",
            "Next",
        ];
        wanted.iter().find_map(|label| read.button(label)).unwrap_or_else(|| panic!("{read:?}"))
    }

    fn errs(&mut self, read: &Read, part: &str) -> bool {
        self.errs_in.take_if(|own| *own == part && read.title.ends_with(part)).is_some()
    }

    fn do_alone(&mut self, read: &Read) -> Value {
        if !read.heading.contains("Does your cube have these colours") {
            let goals = [
                "cross underneath",
                "layer underneath",
                "middle layer",
                "cross on top",
                "whole top",
                "top corners",
                "top edges",
            ];
            let own = goals.iter().filter(|it| {
                self.page.len() == 7
                    || ["layer underneath", "whole top", "top corners"].contains(it)
            });
            let stages = { own }
                .position(|it| read.heading.contains(it))
                .map_or(self.page.len(), |at| at + 1);
            assert!(stages <= self.knows, "{read:?}");
            self.hands = self.hands.by_page(&self.page[..stages]);
        }
        if self.errs(read, "by yourself") {
            (self.hands, self.has_slipped) = (self.hands.after("R U"), true);
        }
        if self.has_camera || self.has_slipped {
            self.show(read, "Show me")
        } else {
            read.press("I did it on mine")
        }
    }

    /// A scan does not tell how the cube is held.
    fn show(&mut self, read: &Read, label: &str) -> Value {
        assert_eq!(read.press(label), "scan");
        self.has_slipped = false;
        let is_usual = |it: Hands| {
            if it.size() == Size::Three {
                it.at("U") == WHITE && it.at("F") == 2
            } else {
                it.at("UFR") == 1
            }
        };
        json!({ "show": Colours::from(&self.hands.held_so(is_usual).unwrap().0) })
    }

    fn answer(&mut self, read: &Read) -> Value {
        let (hands, question) = (self.hands, &*read.heading);
        let number =
            |count: usize| read.answer(|it| it == ["None", "One", "Two", "Three", "Four"][count]);
        let layer_of = |colours: &[u8], layers: &[(&'static str, &str)]| {
            let has_it = |faces: &str| {
                hands.sides(|it| colours.iter().all(|colour| it.piece(faces).contains(colour))) == 1
            };
            layers.iter().find(|(_, faces)| has_it(faces)).unwrap().0
        };
        match colours_in(question) {
            _ if question.contains("Tap the turns") => {
                let (_, moves) = self
                    .page
                    .iter()
                    .flat_map(|(_, rules)| rules)
                    .find(|(words, _)| *words == read.words)
                    .unwrap();
                read.answer(|it| Some(it) == moves.split(' ').nth(read.given))
            }
            edge if question.contains("edge. Which layer") => read.answer(|it| {
                it == layer_of(&edge, &[("Top", "UF"), ("Middle", "FR"), ("Bottom", "DF")])
            }),
            corner if question.contains("corner. Which layer") => {
                read.answer(|it| it == layer_of(&corner, &[("Top", "UFR"), ("Bottom", "DFR")]))
            }
            _ if question.contains("What shape does yellow make") => {
                let pairs = ["UR", "UB"].map(|other| {
                    hands.sides(|it| it.at("UF") == YELLOW && it.at(other) == YELLOW) > 0
                });
                read.answer(|it| {
                    it.contains(if pairs[0] {
                        "hook"
                    } else if pairs[1] {
                        "line"
                    } else {
                        "dot"
                    })
                })
            }
            _ if question.contains("How many corners have yellow") => {
                number(hands.sides(|it| it.at("UFR") == YELLOW))
            }
            _ if question.contains("headlights") => number(hands.sides(Hands::has_headlights)),
            _ if question.contains("all one colour") => number(hands.sides(Hands::has_plain_front)),
            _ if question.contains("How many colours does it have") => {
                number(hands.piece("UFR").len())
            }
            _ if question.contains("tell you to do") => {
                read.answer(|it| question.split(' ').nth(2) == turn_in(it).as_deref())
            }
            _ => {
                let moves = question
                    .split_once("top front right corner, and turn ")
                    .unwrap_or_else(|| panic!("what does this mean: {read:?}"))
                    .1
                    .split('.')
                    .next()
                    .unwrap();
                self.hands = hands.after(moves);
                let faces = |place: &str| {
                    String::from_iter(place.split(' ').map(|word| match word {
                        "Top" => "U".into(),
                        "Bottom" => "D".into(),
                        word => word[..1].to_uppercase(),
                    }))
                };
                read.answer(|place| self.hands.piece(&faces(place)) == hands.piece("UFR"))
            }
        }
    }
}
