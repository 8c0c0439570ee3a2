//! A real cube in a child's hands, and what the child makes of the printed page.
//! They know the English words, and nothing of Untwist's methods.

use untwist_engine::cube::{Colour, Face, Size, Stickers, grid, notation};

pub const WHITE: u8 = Colour::White as u8;
pub const YELLOW: u8 = Colour::Yellow as u8;
const SPINS: [&str; 4] = ["", "y", "y2", "y'"];
const TOP_TURNS: [&str; 4] = ["", "U", "U2", "U'"];

#[derive(Clone, Copy)]
pub struct Hands(pub Stickers);

/// A stage of the page: what to do first, and each rule's words and moves.
pub type Stage = (String, Vec<(String, String)>);

pub fn colours_in(words: &str) -> Vec<u8> {
    let named = |word: &str| Colour::ALL.iter().position(|it| word.eq_ignore_ascii_case(it.name()));
    words.split(|it: char| !it.is_alphabetic()).filter_map(named).map(|at| at as u8).collect()
}

impl Hands {
    pub fn size(self) -> Size {
        Size::of(self.0.puzzle()).unwrap()
    }

    pub fn after(self, moves: &str) -> Hands {
        Hands(self.0.after(&notation::parse(moves, self.size()).unwrap()))
    }

    /// The colour on the first of some faces, such as `FUR`, of the piece between them.
    pub fn at(self, faces: &str) -> u8 {
        let faces = Vec::from_iter(faces.chars().map(|letter| Face::from_letter(letter).unwrap()));
        let way = |axis: usize| faces.iter().map(|&face| grid::normal(face)[axis]).sum::<i8>();
        let is_there =
            |&at: &usize| grid::place(self.size(), at).piece.map(i8::signum) == [0, 1, 2].map(way);
        self.0.colours()[grid::stickers_of(self.size(), faces[0]).find(is_there).unwrap()]
    }

    pub fn piece(self, faces: &str) -> Vec<u8> {
        let mut colours = Vec::from_iter(
            (0..faces.len()).map(|at| self.at(&[&faces[at..], &faces[..at]].concat())),
        );
        colours.sort();
        colours
    }

    pub fn held_so(self, is_right: impl Fn(Hands) -> bool) -> Option<Hands> {
        self.0.in_every_orientation().map(Hands).find(|&way| is_right(way))
    }

    /// On how many of the four sides something is so, when that side is in front.
    pub fn sides(self, is_so: impl Fn(Hands) -> bool) -> usize {
        SPINS.iter().filter(|spin| is_so(self.after(spin))).count()
    }

    pub fn has_headlights(self) -> bool {
        self.at("FUL") == self.at("FUR")
    }

    pub fn has_plain_front(self) -> bool {
        self.has_headlights() && self.at("FU") == self.at("FUR") && self.at("FU") == self.at("F")
    }

    /// The colours that the front and the right are to have. On a 2x2 the first corner tells.
    fn side_colours(self) -> [u8; 2] {
        if self.size() == Size::Three {
            return [self.at("F"), self.at("R")];
        }
        let spins =
            SPINS.iter().position(|spin| self.after(spin).piece("DFR") == [0, 1, 2]).unwrap();
        let solved = Hands(Stickers::solved(Size::Two))
            .held_so(|it| it.at("DFR") == WHITE && it.piece("DFR") == [0, 1, 2]);
        ["FDR", "RDF"].map(|faces| solved.unwrap().after(SPINS[(4 - spins) % 4]).at(faces))
    }

    fn has_corner(self) -> bool {
        self.at("DFR") == WHITE && [self.at("FDR"), self.at("RDF")] == self.side_colours()
    }

    fn has_middle_edge(self) -> bool {
        [self.at("FR"), self.at("RF")] == self.side_colours()
    }

    /// Whether one sentence of a rule is true of the cube as it is held.
    pub fn fits(self, sentence: &str) -> bool {
        let is_up = |faces| self.at(faces) == YELLOW;
        let corners_up = || self.sides(|it| it.at("UFR") == YELLOW);
        match sentence.trim_end_matches('.') {
            "A daisy: four edges with white facing up" => {
                self.sides(|it| it.at("UF") == WHITE) == 4
            }
            "An edge on the right has white facing you" => self.at("FR") == WHITE,
            "An edge on the left has white facing you" => self.at("FL") == WHITE,
            "An edge at the front has white underneath" => self.at("DF") == WHITE,
            "An edge at the top or bottom has white facing you" => {
                [self.at("FU"), self.at("FD")].contains(&WHITE)
            }
            "The daisy is whole"
            | "Hold it facing you"
            | "Roll it over"
            | "Hold it at the front right" => true,
            "Turn the top until a petal matches its centre" => {
                self.at("UF") == WHITE && self.at("FU") == self.at("F")
            }
            "The corner has white facing right" => self.at("RUF") == WHITE,
            "The corner has white facing you" => self.at("FUR") == WHITE,
            "The corner has white facing up" => self.at("UFR") == WHITE,
            "A corner is stuck at the bottom" => {
                self.piece("DFR").contains(&WHITE) && !self.has_corner()
            }
            "The edge’s top colour is that of the centre on the right" => {
                self.at("UF") == self.at("R")
            }
            "The edge’s top colour is that of the centre on the left" => {
                self.at("UF") == self.at("L")
            }
            "An edge is stuck in the middle layer" => {
                !self.piece("FR").contains(&YELLOW) && !self.has_middle_edge()
            }
            "No edge has yellow on top: a dot" => self.sides(|it| it.at("UF") == YELLOW) == 0,
            "Two edges make a hook" | "Two edges make a line" => {
                self.sides(|it| it.at("UF") == YELLOW) == 2
            }
            "Hold them at the back and the left" => is_up("UB") && is_up("UL"),
            "Hold them at the left and the right" => is_up("UL") && is_up("UR"),
            "No corner has yellow on top" => corners_up() == 0,
            "One corner has yellow on top" => corners_up() == 1,
            "Two corners have yellow on top" => corners_up() == 2,
            "Hold the front left one with yellow facing left" => is_up("LUF"),
            "Hold the front left one with yellow facing you" => is_up("FUL"),
            "With it at the front left, the front right one has yellow facing you" => {
                is_up("UFL") && is_up("FUR")
            }
            "With it at the back right, the front left one has yellow facing you" => {
                is_up("UBR") && is_up("FUL")
            }
            "No side has headlights" => self.sides(Hands::has_headlights) == 0,
            "One side has headlights" => self.sides(Hands::has_headlights) == 1,
            "All four sides have headlights" => self.sides(Hands::has_headlights) == 4,
            "Turn the top until they match the sides" => self.at("FUR") == self.at("FDR"),
            "No side is all one colour" => self.sides(Hands::has_plain_front) == 0,
            "One side is all one colour" => self.sides(Hands::has_plain_front) == 1,
            "Hold it at the back" if self.sides(Hands::has_headlights) == 4 => {
                self.after("y2").has_plain_front()
            }
            "Hold it at the back" => self.after("y2").has_headlights(),
            "The front edge belongs on the right" => self.at("FU") == self.at("R"),
            "The front edge belongs on the left" => self.at("FU") == self.at("L"),
            other => panic!("what does this mean: {other}"),
        }
    }

    /// Whether the stage that starts with these words is done.
    fn has_done(self, approach: &str) -> bool {
        let is_right: fn(Hands) -> bool = match approach {
            _ if approach.contains("daisy") => {
                |it| it.at("DF") == WHITE && it.at("FD") == it.at("F")
            }
            _ if approach.contains("a corner with white") => Hands::has_corner,
            _ if approach.contains("an edge with no yellow") => Hands::has_middle_edge,
            _ if approach.contains("edges that have yellow on top") => |it| it.at("UF") == YELLOW,
            _ if approach.contains("corners that have yellow on top") => {
                |it| it.at("UFR") == YELLOW
            }
            _ if approach.contains("headlights") => {
                |it| it.has_headlights() && it.at("FUR") == it.at("FDR")
            }
            _ if approach.contains("all one colour") => Hands::has_plain_front,
            other => panic!("what does this mean: {other}"),
        };
        self.sides(is_right) == 4
    }

    /// Whether the cube is as a stage's first words say that it has to be, before some moves.
    fn is_prepared(self, approach: &str, words: &str, moves: &str) -> bool {
        let mut wanted = [&self.side_colours()[..], &[WHITE]].concat();
        wanted.sort();
        match approach {
            _ if words.contains("stuck") || words.contains("petal") => true,
            _ if approach.contains("no petal is on the side that you turn") => {
                self.at(&format!("U{}", &moves[..1])) != WHITE
            }
            _ if approach.contains("Hold it at the front right") => self.piece("UFR") == wanted,
            _ if approach.contains("its side colour is over the centre") => {
                self.at("FU") == self.at("F") && self.at("UF") != YELLOW
            }
            _ => true,
        }
    }

    /// Follows the first of some rules that fits. The top is turned only where the words say so.
    fn by_rule(self, approach: &str, rules: &[(String, String)]) -> Hands {
        let followed = rules.iter().find_map(|(words, moves)| {
            let turns =
                if [approach, words].iter().any(|it| it.contains("urn the top")) { 4 } else { 1 };
            let ways = TOP_TURNS[..turns]
                .iter()
                .flat_map(|turn| SPINS.map(|spin| self.after(turn).after(spin)));
            let fits = |way: &Hands| {
                words.split(". ").all(|it| way.fits(it)) && way.is_prepared(approach, words, moves)
            };
            Some({ ways }.find(fits)?.after(moves))
        });
        followed.unwrap_or_else(|| panic!("no rule fits {:?} at: {approach}", self.0))
    }

    /// Does some stages by the page alone.
    pub fn by_page(self, stages: &[Stage]) -> Hands {
        let is_held = |it: Hands| match it.size() {
            Size::Three => it.at("U") == YELLOW,
            Size::Two => it.at("DFR") == WHITE && it.piece("DFR") == [0, 1, 2],
        };
        let mut hands = self.held_so(is_held).unwrap();
        for (approach, rules) in stages {
            let mut rules = &rules[..];
            let mut repeat = |rules: &[(String, String)], is_over: &dyn Fn(Hands) -> bool| {
                for _ in 0..20 {
                    if is_over(hands) {
                        return;
                    }
                    hands = hands.by_rule(approach, rules);
                }
                panic!("the rules go round in circles: {approach}");
            };
            if let ([(daisy, _), lifts @ .., _], true) =
                (rules, approach.contains("Make a daisy, and then"))
            {
                repeat(lifts, &|it| it.fits(daisy) || it.has_done(approach));
                rules = &rules[rules.len() - 1..];
            }
            repeat(rules, &|it| it.has_done(approach));
        }
        hands
    }
}
