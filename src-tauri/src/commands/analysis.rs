//! The jobs of the Analyse page, and their findings.

use serde::Serialize;
use specta::Type;
use tauri::State;
use tauri::ipc::Channel;
use untwist_engine::analysis::{Finding, Format, Progress, Question};
use untwist_engine::{Error, Job, all_cores_but_one, files};

use super::{in_background, start_job};
use crate::Shared;
use crate::problem::Problem;

/// What earlier jobs have found.
#[derive(Serialize, Type)]
pub struct SavedFindings {
    findings: Vec<Finding>,
    /// Why some are missing, if files could not be used.
    warnings: Vec<String>,
}

/// News from a job. Exactly one event other than `progress` comes last.
#[derive(Clone, Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnalysisEvent {
    /// `building` is the percentage that is done of a table that the job waits for.
    Progress {
        done: f64,
        finding: Option<Finding>,
        building: Option<u8>,
    },
    Done {
        finding: Finding,
        warning: Option<String>,
    },
    Cancelled,
    Failed {
        problem: Problem,
    },
}

/// The latest finished finding on each topic, and a partial one of a study that was stopped.
#[tauri::command]
#[specta::specta]
pub async fn saved_findings(shared: State<'_, Shared>) -> Result<SavedFindings, Problem> {
    let notebook = shared.notebook.clone();
    let read = move || {
        let (mut findings, warnings) = notebook.read()?;
        if findings.last().is_some_and(|study| study.partial) {
            findings.push(notebook.finished_study()?);
        }
        Ok(SavedFindings { findings, warnings })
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
    let cancel = shared.named_jobs.replace(question.topic());
    let is_brief = matches!(question, Question::Count { .. });
    let job = Job { cancel, threads: (!is_brief).then(all_cores_but_one) };

    // A send fails only when the window is gone.
    let send = move |event| _ = events.send(event);
    let report = send.clone();
    let mut progress = move |Progress { done, finding, building, .. }| {
        let building = building.map(|table| table.percent());
        report(AnalysisEvent::Progress { done, finding, building });
    };
    let work = move || notebook.analyse(&engine, &question, &job, &mut progress);
    start_job(work, move |end| {
        send(match end {
            Ok((finding, warning)) => AnalysisEvent::Done { finding, warning },
            Err(Error::Cancelled) => AnalysisEvent::Cancelled,
            Err(error) => AnalysisEvent::Failed { problem: error.into() },
        });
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
    shared: State<'_, Shared>,
) -> Result<String, Problem> {
    let folder = shared.exports.clone();
    let export = move || {
        let folder = folder.ok_or(Error::Unsupported("This user has no folder for downloads."))?;
        let name = finding.file_name();
        files::create_new(&folder, &name, format.extension(), finding.export(format).as_bytes())
    };
    Ok(in_background(export).await?.display().to_string())
}
