//! The findings that the app keeps between starts, and its additions to the hardness study.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use untwist_engine::words::{Message, message};

use crate::store::{Store, Stored, decode};
use untwist_engine::analysis::{
    Answer, Finding, Progress, Question, Rule, STUDY_SEED, Study, Trials,
};
use untwist_engine::{Engine, Error, Job};

const STUDY_LOG: &str = "hardness-3x3.jsonl";

/// The latest finding on each topic, as they are stored.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings(Vec<Finding>);

impl Stored for Findings {
    const NAME: &str = "findings";
    const VERSION: u32 = 3;

    /// Versions 2 and 3 only add kinds of question.
    fn migrate(_: u32, data: Value) -> Option<Value> {
        Some(data)
    }

    fn is_sound(&self) -> bool {
        let is_whole =
            |text: &String| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        self.0.iter().all(|finding| match &finding.answer {
            Answer::Count(count) => is_whole(&count.count) && is_whole(&count.total),
            Answer::Estimate(estimate) => is_whole(&estimate.total),
            Answer::Distribution(distribution) => distribution.pairs.iter().all(is_whole),
            Answer::Distances(found) => {
                found.all.len() == found.no_equal_neighbours.len()
                    && found.mean_of_all.min(found.mean_of_no_equal_neighbours) > 0.0
            }
        })
    }
}

/// Answers questions, and keeps the answers. A file that has to be set aside gives a warning.
pub struct Notebook {
    store: Mutex<Store>,
    shipped: OnceLock<Trials>,
}

impl Notebook {
    /// The names of its findings and of its additions to the study.
    pub const FILES: [&str; 2] = ["findings.json", STUDY_LOG];

    /// The notebook that is kept in a store.
    pub fn new(store: Store) -> Notebook {
        Notebook { store: Mutex::new(store), shipped: OnceLock::new() }
    }

    /// Every finding, with the study's last, and any warnings. If the study was stopped between two
    /// kinds of cube, that one is partial.
    pub fn read(&self) -> Result<(Vec<Finding>, Vec<Message>), Error> {
        let (saved, warning) = self.store().load_or_warn();
        let Findings(mut all) = saved.unwrap_or_default();
        let (trials, study_warning) = self.trials()?;
        all.push(trials.of_seed(STUDY_SEED).finding(Rule::Sides));
        Ok((all, warning.into_iter().chain(study_warning).collect()))
    }

    /// The study under a rule as far as it is whole, which is never partial.
    pub fn finished_study(&self, rule: Rule) -> Result<Finding, Error> {
        Ok(self.trials()?.0.of_seed(STUDY_SEED).up_to_first_gap(rule).finding(rule))
    }

    /// Answers a question as [`Engine::analyse`] does, and saves the finding in place of any on its
    /// topic. The study goes on from the results that there are. Failing to save is only a warning.
    pub fn analyse(
        &self,
        engine: &Engine,
        question: &Question,
        job: &Job,
        progress: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<(Finding, Option<Message>), Error> {
        if let Some(study) = Study::asked_by(question) {
            let (known, warning) = self.trials()?;
            let (study, store) = (Study { known, ..study }, self.store().clone());
            let log = Some((store.storage(), Path::new(STUDY_LOG)));
            return Ok((engine.study(&study, log, job, progress)?, warning));
        }
        let finding = engine.analyse(question, job, progress)?;
        let warning = self.keep(&finding).unwrap_or_else(|error| Some(error.message()));
        Ok((finding, warning))
    }

    /// Adds what the [`Notebook::FILES`] of another notebook hold, unless one of them is unsound.
    pub fn merge(&self, [findings, study]: [Option<&str>; 2]) -> Result<(), Error> {
        let findings = findings.map(|text| decode(text.as_bytes())).transpose();
        let Findings(findings) = findings
            .map_err(|_| Error::Unsupported(message!("backup-damaged")))?
            .unwrap_or_default();
        let mut trials = Trials::default();
        trials.take_lines(study.unwrap_or_default().as_bytes(), STUDY_LOG)?;
        if study.is_some() {
            trials.write(self.store().storage(), Path::new(STUDY_LOG))?;
        }
        findings.iter().try_for_each(|finding| self.keep(finding).map(drop))
    }

    /// Saves a finding in place of any on its topic. The study has its log instead.
    pub fn keep(&self, finding: &Finding) -> Result<Option<Message>, Error> {
        if Study::asked_by(&finding.question).is_some() {
            return Ok(None);
        }
        // The file is read afresh, since another window may have added to it.
        self.store().update(|Findings(all)| {
            all.retain(|old| old.question.topic() != finding.question.topic());
            all.push(finding.clone());
        })
    }

    /// Those that come with Untwist, and the user's own.
    fn trials(&self) -> Result<(Trials, Option<Message>), Error> {
        let shipped = match self.shipped.get() {
            Some(shipped) => shipped,
            None => Trials::shipped().map(|shipped| self.shipped.get_or_init(|| shipped))?,
        };
        let (mut trials, store, log) =
            (shipped.clone(), self.store().clone(), Path::new(STUDY_LOG));
        let name = store.storage().path_of(log).display().to_string();
        let read = store.storage().read(log).map(Option::unwrap_or_default);
        let warning = match read.and_then(|bytes| trials.take_lines(&bytes, &name)) {
            Ok(_) => return Ok((trials, None)),
            Err(error @ Error::BadResults(_)) => match store.storage().set_aside(log) {
                Ok(aside) => message!("saved-kept", cause = error.message(), path = &*aside),
                Err(error) => error.message(),
            },
            Err(error) => error.message(),
        };
        Ok((shipped.clone(), Some(warning)))
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
