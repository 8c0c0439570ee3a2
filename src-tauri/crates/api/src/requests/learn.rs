//! Requests for lessons and drills, which Solve and Play both make.

use crate::draft::Draft;
use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, Stickers, notation};
use untwist_engine::methods::{self, Case, Method, Repertoire, Teacher};
use untwist_engine::{Error, teach_by};

use super::{CubeSource, SetUp};
use crate::{
    Api, Chunk, Colours, Course, Directions, Lesson, Message, Picture, Problem, Puzzle, Step,
};

/// A stage or a case, to practise.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Drill {
    code: String,
    title: Message,
    /// The moves that solve a case. A stage has none, and its cases follow it.
    algorithm: Option<String>,
    chunks: Vec<Chunk>,
    picture: Picture,
    /// It is finished when so many stages are done.
    stages_after: u32,
}

impl Api {
    /// A lesson on a cube, from wherever it is.
    pub fn teach(&self, colours: Colours, course: Course) -> Result<Directions, Problem> {
        let start = Draft::try_from(colours)?.stickers()?;
        let lesson = self.lesson(&start, course)?;
        let steps = Step::along(&start, &lesson.moves());
        Ok(Directions { steps, lesson: Some(Lesson::new(&lesson, &start, course)) })
    }

    /// A saved solution. It has its reasons again, provided that its course still gives these moves.
    pub fn retrace(
        &self,
        start: Colours,
        moves: String,
        course: Option<Course>,
    ) -> Result<Directions, Problem> {
        let start = Draft::try_from(start)?.stickers()?;
        let moves = notation::parse(&moves, start.puzzle()).map_err(Error::from)?;
        let lesson = course.and_then(|course| {
            let lesson =
                self.lesson(&start, course).ok().filter(|lesson| lesson.moves() == moves)?;
            Some(Lesson::new(&lesson, &start, course))
        });
        Ok(Directions { steps: Step::in_stages(&start, &moves), lesson })
    }

    /// All that there is to practise.
    pub fn drills(&self, Puzzle(puzzle): Puzzle, course: Course) -> Result<Vec<Drill>, Problem> {
        let repertoire = self.repertoire(puzzle, course);
        let with_own = |mut drill: methods::Drill| {
            let own = Case::named(&drill.code).and_then(|case| {
                let moves = repertoire.moves_for(case)?;
                Some((moves.to_vec(), case.picture(course.bottom(), moves)?))
            });
            if let Some(own) = own {
                (drill.algorithm, drill.picture) = own;
            }
            drill
        };
        let on_wire = |drill: methods::Drill| Drill {
            code: drill.code,
            title: drill.title.into(),
            algorithm: Some(notation::write(&drill.algorithm)).filter(|moves| !moves.is_empty()),
            chunks: drill.chunks.iter().map(Chunk::from).collect(),
            picture: drill.picture.into(),
            stages_after: drill.stages_after as u32,
        };
        Ok(drills_of(puzzle, course)?.into_iter().map(with_own).map(on_wire).collect())
    }

    /// A fresh cube for the drill that has this code.
    pub fn set_up_drill(
        &self,
        Puzzle(puzzle): Puzzle,
        course: Course,
        code: String,
    ) -> Result<SetUp, Problem> {
        let drill = drills_of(puzzle, course)?.into_iter().find(|drill| drill.code == code);
        let drill = drill.ok_or_else(|| Error::Internal(format!("there is no drill {code}")))?;
        let seed = self.engine.platform().random_seed()?;
        let moves = self.engine.drill_scramble(&drill, course.first(), seed)?;
        let colours = (&Stickers::solved(puzzle).after(&moves)).into();
        self.set_up(CubeSource::Stickers { colours, scramble: Some(notation::write(&moves)) })
    }

    /// It goes on from wherever the learner is.
    fn lesson(&self, start: &Stickers, course: Course) -> Result<methods::Lesson, Error> {
        let (method, repertoire) =
            (course.method(start.puzzle()), self.repertoire(start.puzzle(), course));
        teach_by(
            Teacher::lesson_from_here,
            &Teacher { method, first: course.first(), repertoire },
            start,
        )
    }

    /// The usual algorithms will do where the learner's cannot be read.
    fn repertoire(&self, puzzle: cube::Puzzle, course: Course) -> Repertoire {
        let learners = (course.method(puzzle) != Method::Beginner).then(|| self.learners().ok());
        learners.flatten().map(|all| all.get(course.learner()).repertoire()).unwrap_or_default()
    }
}

fn drills_of(puzzle: cube::Puzzle, course: Course) -> Result<Vec<methods::Drill>, Error> {
    let size = untwist_engine::size_for(puzzle, cube::Ability::Teach)?;
    Ok(course.method(puzzle).drills(size, course.bottom()))
}
