//! The jobs of the Analyse page, and their findings.

use serde::Serialize;
use specta::Type;
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};
use untwist_engine::analysis::{Finding, Format, Progress, Question, Study, Trials};
use untwist_engine::{Error, Job, store};

use super::{all_cores_but_one, in_background};
use crate::Shared;
use crate::problem::Problem;

/// What earlier jobs have found.
#[derive(Serialize, Type)]
pub struct SavedFindings {
    findings: Vec<Finding>,
    /// Why some are missing, if a file could not be used.
    warning: Option<String>,
}

/// News from a job. Exactly one event other than `progress` comes last.
#[derive(Clone, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnalysisEvent {
    Progress { done: f64, finding: Option<Finding> },
    Done { finding: Finding, warning: Option<String> },
    Cancelled,
    Failed { problem: Problem },
}

/// The latest finding on each topic.
#[tauri::command]
#[specta::specta]
pub async fn saved_findings(shared: State<'_, Shared>) -> Result<SavedFindings, Problem> {
    let (notebook, study_log) = (shared.notebook.clone(), shared.study_log.clone());
    let read = move || {
        let (mut findings, warning) =
            notebook.read().unwrap_or_else(|error| (Vec::new(), Some(error.to_string())));
        let mut trials = Trials::shipped()?;
        let unread = study_log.exists().then(|| trials.read(&study_log).err()).flatten();
        findings.push(trials.finding());
        Ok(SavedFindings { findings, warning: warning.or(unread.map(|error| error.to_string())) })
    };
    Ok(in_background(read).await?)
}

/// Starts a job, and cancels any on the same topic. Its finding is saved. The hardness study
/// goes on from the results that are there already.
#[tauri::command]
#[specta::specta]
pub fn start_analysis(
    question: Question,
    events: Channel<AnalysisEvent>,
    shared: State<'_, Shared>,
) {
    let (engine, notebook) = (shared.engine.clone(), shared.notebook.clone());
    let study_log = shared.study_log.clone();
    let cancel = shared.named_jobs.replace(question.topic());
    let is_brief = matches!(question, Question::Count { .. });
    let job = Job { cancel, threads: (!is_brief).then(all_cores_but_one) };

    // A send fails only when the window is gone.
    let send = move |event| _ = events.send(event);
    let report = send.clone();
    let analyse = move || {
        let mut progress =
            |Progress { done, finding, .. }| report(AnalysisEvent::Progress { done, finding });
        if let Question::Hardness { samples, seed } = question {
            let mut study = Study::new(samples, seed);
            (study.known, study.log) = (Trials::shipped()?, Some(study_log));
            return Ok(AnalysisEvent::Done {
                finding: engine.study(&study, &job, &mut progress)?,
                warning: None,
            });
        }
        let finding = engine.analyse(&question, &job, &mut progress)?;
        let warning = notebook.keep(&finding).unwrap_or_else(|error| Some(error.to_string()));
        Ok(AnalysisEvent::Done { finding, warning })
    };
    tauri::async_runtime::spawn(async move {
        send(in_background(analyse).await.unwrap_or_else(|error| match error {
            Error::Cancelled => AnalysisEvent::Cancelled,
            error => AnalysisEvent::Failed { problem: error.into() },
        }));
    });
}

/// Cancels the job on a question's topic, if there is one.
#[tauri::command]
#[specta::specta]
pub fn cancel_analysis(question: Question, shared: State<'_, Shared>) {
    shared.named_jobs.replace(question.topic());
}

/// Writes a finding to a new file among the user's downloads, and gives its path.
#[tauri::command]
#[specta::specta]
pub async fn export_finding(
    finding: Finding,
    format: Format,
    app: AppHandle,
) -> Result<String, Problem> {
    let export = move || {
        let folder = app.path().download_dir().or_else(|_| app.path().home_dir());
        let folder =
            folder.map_err(|_| Error::Unsupported("This user has no folder for downloads."))?;
        let name = format!("untwist-{}", finding.question.topic());
        store::create_new(&folder, &name, format.extension(), finding.export(format).as_bytes())
    };
    Ok(in_background(export).await?.display().to_string())
}
