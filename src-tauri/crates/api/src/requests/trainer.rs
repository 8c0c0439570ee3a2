//! Requests of the trainer, where a speedcuber times one case at a time on a real cube.

use std::iter::repeat_n;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::{Size, notation};
use untwist_engine::methods::{self, Case};

use crate::draft::Draft;
use crate::learners::CaseRecord;
use crate::{Api, Colours, Course, Message, Picture, Problem};

const FAMILIES: [(methods::Family, Family); 3] = [
    (methods::Family::F2l, Family::F2l),
    (methods::Family::Oll, Family::Oll),
    (methods::Family::Pll, Family::Pll),
];
/// So many names are offered for a case that is to be recognised.
const NAMES_OFFERED: usize = 6;
/// Among fewer, a case that never came twice in a row could be guessed.
const FEWEST_WITHOUT_REPEATS: usize = 4;

/// The cases of one step of CFOP.
#[derive(Clone, Copy, Serialize, Type)]
#[serde(rename_all = "lowercase")]
enum Family {
    F2l,
    Oll,
    Pll,
}

/// A case, and how one learner does at it.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TrainerCase {
    code: String,
    family: Family,
    title: Message,
    picture: Picture,
    algorithm: String,
    /// Whether that is the learner's.
    is_own: bool,
    is_chosen: bool,
    times: CaseRecord,
    /// None where two sides do not tell the case.
    looks: Option<CaseRecord>,
}

/// A case to solve or to recognise.
#[derive(Serialize, Type)]
pub struct DrawnCase {
    code: String,
    /// A cube that has it, held as it is to be scrambled and solved.
    colours: Colours,
    /// The codes of some cases that it could be taken for, with its own.
    offered: Vec<String>,
}

fn shows_on_two_sides(family: methods::Family) -> bool {
    family != methods::Family::F2l
}

impl Api {
    /// Every case of F2L, OLL and PLL.
    pub fn trainer_cases(&self, course: Course) -> Result<Vec<TrainerCase>, Problem> {
        let (learners, mut cases) = (self.learners()?, Vec::new());
        let learner = learners.get(course.learner());
        let repertoire = learner.repertoire();
        for (own, family) in FAMILIES {
            for ((case, times), (_, looks)) in
                learner.records(own, false).into_iter().zip(learner.records(own, true))
            {
                let (code, own_moves) = (case.code(), repertoire.moves_for(case));
                let moves = own_moves.unwrap_or(case.moves());
                let picture = case.picture(course.bottom(), moves);
                cases.push(TrainerCase {
                    picture: picture
                        .ok_or_else(|| Error::Internal(format!("{code} has no picture")))?
                        .into(),
                    family,
                    title: case.title().into(),
                    algorithm: notation::write(moves),
                    is_own: own_moves.is_some(),
                    is_chosen: learner.chosen.contains(&code),
                    times,
                    looks: shows_on_two_sides(own).then_some(looks),
                    code,
                });
            }
        }
        Ok(cases)
    }

    /// One of the chosen cases, a weak one more likely. None if none is chosen.
    pub fn draw_case(
        &self,
        course: Course,
        is_look: bool,
        last: Option<String>,
    ) -> Result<Option<DrawnCase>, Problem> {
        let (learners, mut rng) =
            (self.learners()?, ChaCha8Rng::seed_from_u64(self.engine.platform().random_seed()?));
        let learner = learners.get(course.learner());
        let families =
            FAMILIES.into_iter().filter(|&(family, _)| !is_look || shows_on_two_sides(family));
        let mut chosen =
            Vec::from_iter(families.flat_map(|(family, _)| learner.records(family, is_look)));
        let is_chosen = |case: &Case| learner.chosen.contains(&case.code());
        chosen.retain(|(case, _)| is_chosen(case));
        if chosen.len() >= FEWEST_WITHOUT_REPEATS {
            chosen.retain(|(case, _)| Some(case.code()) != last);
        }
        let lots =
            chosen.iter().flat_map(|(case, record)| repeat_n(*case, record.chance() as usize));
        let Some(case) = lots.choose(&mut rng) else { return Ok(None) };

        let code = case.code();
        let mut offered = Vec::from_iter(case.family.cases().enumerate());
        offered.shuffle(&mut rng);
        offered.sort_by_cached_key(|(_, other)| {
            usize::from(other.code() != code) + usize::from(!is_chosen(other))
        });
        offered.truncate(NAMES_OFFERED);
        offered.sort_by_cached_key(|&(place, _)| place);
        let offered = offered.into_iter().map(|(_, other)| other.code()).collect();
        Ok(Some(DrawnCase {
            code,
            colours: (&case.cube(course.bottom(), rng.random())).into(),
            offered,
        }))
    }

    /// A short scramble for the cube of a drawn case.
    pub fn case_scramble(&self, colours: Colours) -> Result<String, Problem> {
        let (stickers, seed) =
            (Draft::try_from(colours)?.stickers()?, self.engine.platform().random_seed()?);
        Ok(notation::write(&self.engine.case_scramble(&stickers, seed)?))
    }

    /// The moves in some text as they are to be kept, provided that they solve the case.
    pub fn check_algorithm(&self, code: String, text: String) -> Result<String, Problem> {
        let case = Case::named(&code)
            .ok_or_else(|| Error::Internal(format!("there is no case {code}")))?;
        let moves = notation::parse(&text, Size::Three).map_err(Error::from)?;
        Ok(notation::write(&case.check(&moves).map_err(Error::Unsupported)?))
    }
}
