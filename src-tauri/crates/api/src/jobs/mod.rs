//! Long work, all by one protocol: progress, and then exactly one of done, cancelled or failed.

mod events;
mod goals;
mod slots;
mod solving;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use serde::Deserialize;
use specta::Type;
use untwist_engine::analysis::{Progress, Question};
use untwist_engine::tables::Tier;
use untwist_engine::{Cancel, Error, Job};

use events::Reporter;
pub use events::{JobEvent, Report, Solution};
use goals::GoalRequest;
pub(crate) use slots::Slots;
pub use solving::SolveRequest;

use crate::{Api, Found, Message, Problem};

/// A job to do.
#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum JobRequest {
    /// Solves a cube. There is one such job for each puzzle.
    Solve(SolveRequest),
    /// Looks for ways to a goal.
    Goal(GoalRequest),
    /// Answers a question and saves the finding. There is one such job for each topic.
    Analysis { question: Question },
    /// Builds the table that is on offer.
    Table,
}

impl JobRequest {
    /// Jobs with one name replace each other.
    pub fn slot(&self) -> String {
        match self {
            JobRequest::Solve(request) if request.is_aside => "aside".into(),
            JobRequest::Solve(request) => format!("solve-{}", request.puzzle.0),
            JobRequest::Analysis { question } => question.topic(),
            JobRequest::Goal(_) => "goal".into(),
            JobRequest::Table => "table".into(),
        }
    }

    /// Whether it is large work, which the web app downloads apart: analysis, a goal, or a cube from the 4x4 up.
    pub fn is_large(&self) -> bool {
        match self {
            JobRequest::Solve(request) => request.is_large(),
            JobRequest::Analysis { .. } | JobRequest::Goal(_) => true,
            JobRequest::Table => false,
        }
    }

    /// Whether a host with no threads gains by running it as several parts.
    pub fn has_parts(&self) -> bool {
        matches!(self, JobRequest::Solve(request) if request.has_parts())
    }
}

impl Api {
    /// Cancels the job that this one replaces, and gives the work for the host to run. This returns
    /// at once, so a host can keep the order of starts and cancels.
    pub fn start_job<Events: Fn(JobEvent) + Send + Sync>(
        self: Arc<Api>,
        request: JobRequest,
        send: Events,
    ) -> impl FnOnce() + Send + use<Events> {
        let cancel = self.jobs.replace(request.slot());
        move || match request.is_large() {
            true => self.run_large_job(request, cancel, &send),
            false => self.run_small_job(request, cancel, &send),
        }
    }

    /// Does a job that is not large. The web app's first download has this alone.
    pub fn run_small_job(
        &self,
        request: JobRequest,
        cancel: Cancel,
        send: &(dyn Fn(JobEvent) + Sync),
    ) {
        run(send, |report| match request {
            JobRequest::Solve(request) => self.solve(request, &cancel, report),
            JobRequest::Table => self.build_table(cancel, report),
            JobRequest::Analysis { .. } | JobRequest::Goal(_) => {
                Err(Error::Internal("the job is a large one".into()))
            }
        })
    }

    /// Does one that is.
    pub fn run_large_job(
        &self,
        request: JobRequest,
        cancel: Cancel,
        send: &(dyn Fn(JobEvent) + Sync),
    ) {
        run(send, |report| match request {
            JobRequest::Solve(request) => self.solve_large(request, &cancel, report),
            JobRequest::Analysis { question } => self.analyse(&question, cancel, report),
            JobRequest::Goal(request) => self.reach(request, &cancel, report),
            JobRequest::Table => Err(Error::Internal("the job is a small one".into())),
        })
    }

    /// Cancels the job that this request would replace, if there is one.
    pub fn cancel_job(&self, request: &JobRequest) {
        self.jobs.replace(request.slot());
    }

    fn analyse(
        &self,
        question: &Question,
        cancel: Cancel,
        report: Reporter,
    ) -> Result<Report, Error> {
        let is_brief = matches!(question, Question::Count { .. });
        let job = Job { cancel, threads: (!is_brief).then(|| self.engine.background_threads()) };
        let found = |finding| Box::new(Found::from(finding));
        let mut progress = |Progress { done, finding, building, .. }| {
            let building = building.map(|table| table.percent());
            report(Report::Analysis { done, finding: finding.map(found), building, warning: None });
        };
        let (finding, warning) =
            self.notebook.analyse(&self.engine, question, &job, &mut progress)?;
        let warning = warning.map(Message::from);
        Ok(Report::Analysis { done: 1.0, finding: Some(found(finding)), building: None, warning })
    }

    fn build_table(&self, cancel: Cancel, report: Reporter) -> Result<Report, Error> {
        let (tables, reported) = (self.engine.tables(), AtomicU8::new(0));
        let bytes = tables.optimal_on_offer().map(|table| table.bytes);
        tables.build(Tier::Optimal, bytes, &Job { cancel, threads: None }, &|table| {
            let percent = table.percent();
            if reported.fetch_max(percent, Ordering::Relaxed) < percent {
                report(Report::Table { percent });
            }
        })?;
        Ok(Report::Table { percent: 100 })
    }
}

fn run(send: &(dyn Fn(JobEvent) + Sync), work: impl FnOnce(Reporter) -> Result<Report, Error>) {
    let work = AssertUnwindSafe(|| work(&|report| send(JobEvent::Progress { report })));
    send(match catch_unwind(work) {
        Ok(Ok(report)) => JobEvent::Done { report },
        Ok(Err(Error::Cancelled)) => JobEvent::Cancelled,
        Ok(Err(error)) => JobEvent::Failed { problem: error.into() },
        Err(panic) => JobEvent::Failed { problem: Problem::of_panic(&*panic) },
    });
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn a_panic_in_a_job_becomes_its_last_event() {
        let events = Mutex::new(Vec::new());
        run(&|event| events.lock().unwrap().push(serde_json::json!(event)), |report| {
            report(Report::Table { percent: 1 });
            panic!("out of stickers")
        });
        let [progress, failure] = &events.into_inner().unwrap()[..] else {
            panic!("not two events")
        };
        assert_eq!([&progress["kind"], &failure["kind"]], ["progress", "failed"]);
        assert_eq!(failure["problem"]["message"]["arguments"]["fault"], "out of stickers");
    }
}
