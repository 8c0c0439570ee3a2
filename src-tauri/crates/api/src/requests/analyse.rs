//! Requests of the Analyse page. Answering a question is a job.

use crate::draft::Draft;
use serde::Serialize;
use specta::Type;
use untwist_engine::analysis::{
    Answer, Finding, Format, Metric, Plan, Question, Rarity, SampleCounts,
};
use untwist_engine::count::{self, Method};
use untwist_engine::cube;

use super::{CubeSource, SetUp};
use crate::{Api, Colours, Message, Problem, Rounded, Rule, Size, TextFile};

const GALLERY_CUBES: u64 = 6;

/// What can be asked.
#[derive(Serialize, Type)]
pub struct AnalysisChoices {
    topics: Vec<Topic>,
    sample: SampleChoices,
    tree: SampleChoices,
}

/// Questions whose answers replace one another. A topic has one job at a time.
#[derive(Serialize, Type)]
pub struct Topic {
    key: String,
    /// One of them.
    example: Question,
}

/// The numbers of samples on offer for a method.
#[derive(Serialize, Type)]
pub struct SampleChoices {
    #[specta(type = Vec<u32>)]
    choices: [u64; 3],
    #[specta(type = u32)]
    usual: u64,
}

/// A finding, with what the page shows beside it.
#[derive(Clone, Serialize, Type)]
pub struct Found {
    #[serde(flatten)]
    finding: Finding,
    /// What its samples allow one to say.
    verdict: Option<Message>,
    rounded: Rounded,
}

/// What earlier jobs have found.
#[derive(Serialize, Type)]
pub struct SavedFindings {
    findings: Vec<Found>,
    /// Why some are missing, if files could not be used.
    warnings: Vec<Message>,
}

/// A cube, and its pairs of equal neighbours under each rule.
#[derive(Serialize, Type)]
pub struct Examined {
    #[serde(flatten)]
    set_up: SetUp,
    sides: Vec<[u32; 2]>,
    diagonals: Vec<[u32; 2]>,
    rarity: Rarity,
}

impl From<Finding> for Found {
    fn from(finding: Finding) -> Found {
        let verdict = match &finding.answer {
            Answer::Distances(distances) => distances.verdict().map(Message::from),
            _ => None,
        };
        Found { rounded: (&finding.answer).into(), finding, verdict }
    }
}

pub(super) fn choices() -> AnalysisChoices {
    let sizes = cube::Size::ALL.map(Size::from);
    let mut questions = Vec::from(sizes.map(|size| Question::Distribution { size }));
    for rule in [Rule::Sides, Rule::Diagonals] {
        questions.push(Question::hardness(rule, 0, 0));
        let metrics = [Metric::HalfTurn, Metric::QuarterTurn];
        questions.extend(metrics.map(|metric| Question::pocket_hardness(rule, metric)));
        for size in sizes {
            let plan = Plan { size, rule, samples: 0, seed: 0 };
            questions.extend([
                Question::Count { size, rule },
                Question::Sample(plan),
                Question::Tree(plan),
            ]);
        }
    }
    for which in cube::Puzzle::all() {
        let puzzle = || which.to_string();
        if which.can(cube::Ability::Exhaust) {
            questions.push(Question::PuzzleDistribution { puzzle: puzzle() });
            questions.push(Question::PuzzleHardness { puzzle: puzzle() });
        } else if which.can(cube::Ability::Estimate) {
            questions.push(Question::Population { puzzle: puzzle(), samples: None, seed: 0 });
        }
    }
    let topics = questions.into_iter().map(|example| Topic { key: example.topic(), example });
    let [sample, tree] = [Method::Sample, Method::Tree]
        .map(SampleCounts::of)
        .map(|SampleCounts { choices, usual, .. }| SampleChoices { choices, usual });
    AnalysisChoices { topics: topics.collect(), sample, tree }
}

impl Api {
    /// The latest finished finding on each topic, and a partial one of a study that was stopped.
    pub fn saved_findings(&self) -> Result<SavedFindings, Problem> {
        let (mut findings, warnings) = self.notebook.read()?;
        if findings.last().is_some_and(|study| study.partial) {
            findings.push(self.notebook.finished_study(Rule::Sides)?);
        }
        findings.push(self.notebook.finished_study(Rule::Diagonals)?);
        for shipped in cube::Size::ALL.map(Finding::shipped_distribution) {
            if findings.iter().all(|finding| finding.question != shipped.question) {
                findings.push(shipped.clone());
            }
        }
        Ok(SavedFindings {
            findings: findings.into_iter().map(Found::from).collect(),
            warnings: warnings.into_iter().map(Message::from).collect(),
        })
    }

    /// A finding as a file for the user to keep.
    pub fn export_finding(&self, finding: Finding, format: Format) -> Result<TextFile, Problem> {
        let name = format!("{}.{}", finding.file_name(), format.extension());
        Ok(TextFile { name, contents: finding.export(format) })
    }

    /// Saves what a job has found, for a host that runs its jobs on copies of the files.
    pub fn keep_finding(&self, finding: Finding) -> Result<Option<Message>, Problem> {
        Ok(self.notebook.keep(&finding)?.map(Message::from))
    }

    /// A solvable cube, and its equal neighbours.
    pub fn examine(&self, source: CubeSource) -> Result<Examined, Problem> {
        let set_up = self.set_up(source)?;
        let stickers = Draft::try_from(set_up.cube.colours.clone())?.stickers()?;
        untwist_engine::size_for(stickers.puzzle(), cube::Ability::Count)?;
        let [sides, diagonals] = [count::Rule::Sides, count::Rule::Diagonals]
            .map(|rule| rule.equal_pairs(&stickers).map(|(a, b)| [a as u32, b as u32]).collect());
        let rarity = Rarity::of(&untwist_engine::cube_in_colours(&stickers)?);
        Ok(Examined { set_up, sides, diagonals, rarity })
    }

    /// Some cubes drawn uniformly from those with no equal neighbours.
    pub fn gallery(&self, size: Size, rule: Rule) -> Result<Vec<Colours>, Problem> {
        let seed = self.engine.platform().random_seed()?;
        let draw = |index| self.engine.cube_keeping(rule.into(), size.into(), seed, index);
        (0..GALLERY_CUBES).map(|index| Ok((&draw(index)?.stickers()).into())).collect()
    }
}
