//! Analyses as the app runs them: cancelled, and kept between starts.

#![cfg(test)]

use std::fs;

use untwist_engine::analysis::{Answer, Finding, Metric, Notebook, Plan, Question, Rule, Size};
use untwist_engine::store::Store;
use untwist_engine::{Cancel, Engine, Error, Job, SolveOptions, cube};

fn plan(samples: u64) -> Plan {
    Plan { size: Size::Three, rule: Rule::Sides, samples, seed: u64::MAX }
}

fn find(question: Question) -> Finding {
    Engine::new(None).analyse(&question, &Job::default(), &mut |_| ()).unwrap()
}

#[test]
fn every_job_stops_at_the_report_in_which_it_is_cancelled() {
    for question in [
        Question::Count { size: Size::Two, rule: Rule::Sides },
        Question::Count { size: Size::Three, rule: Rule::Sides },
        Question::Sample(plan(1 << 45)),
        Question::Tree(plan(1 << 45)),
        Question::PocketHardness { metric: Metric::QuarterTurn },
    ] {
        let (job, mut reports) = (Job::default(), 0);
        let result = Engine::new(None).analyse(&question, &job, &mut |_| {
            reports += 1;
            job.cancel.cancel();
        });
        assert!(matches!(result, Err(Error::Cancelled)) && reports == 1, "{question:?}");
    }
}

#[test]
fn solving_each_such_2x2_gives_the_distances_of_the_survey() {
    let engine = Engine::new(None);
    let mut cubes = std::collections::HashSet::new();
    let mut draws =
        (0..).map(|index| engine.cube_without_equal_neighbours(cube::Size::Two, 1, index).unwrap());
    while cubes.len() < 155_414 {
        cubes.extend(draws.next());
    }
    for metric in [Metric::HalfTurn, Metric::QuarterTurn] {
        let Answer::Distances(surveyed) = find(Question::PocketHardness { metric }).answer else {
            panic!()
        };
        let (mut options, mut solved) = (SolveOptions::default(), vec![0; surveyed.all.len()]);
        options.metric = metric.into();
        for cube in &cubes {
            solved
                [engine.solve(cube, &options, &Cancel::default(), &mut |_| ()).unwrap().length] +=
                1;
        }
        assert_eq!(solved, surveyed.no_equal_neighbours);
    }
}

#[test]
fn a_notebook_keeps_the_latest_finding_on_each_topic() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Notebook::new(Store::new(folder.path().join("new")));
    let findings =
        [Question::Tree(plan(100)), Question::Sample(plan(100)), Question::Tree(plan(50_000))]
            .map(find);
    findings.iter().for_each(|finding| assert_eq!(open().keep(finding).unwrap(), None));
    assert_eq!(open().read().unwrap(), (findings[1..].to_vec(), None));
}

#[test]
fn a_notebook_of_the_first_version_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let saved = include_str!("fixtures/findings-1.json");
    fs::write(folder.path().join("findings.json"), saved).unwrap();
    let (findings, warning) = Notebook::new(Store::new(folder.path().into())).read().unwrap();
    assert_eq!(warning, None);
    assert_eq!(
        serde_json::json!(findings),
        serde_json::from_str::<serde_json::Value>(saved).unwrap()["data"]
    );
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let notebook = Notebook::new(Store::new(folder.path().into()));
    for (contents, why, aside) in [
        (r#"{"version":1,"data":[{"que"#, "damaged", "findings-unread.json"),
        (r#"{"version":2,"data":[]}"#, "newer", "findings-unread-2.json"),
    ] {
        fs::write(folder.path().join("findings.json"), contents).unwrap();
        let warning = notebook.keep(&find(Question::Tree(plan(10)))).unwrap().unwrap();
        assert!(warning.contains(why) && warning.contains(aside), "{warning}");
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), contents);
        assert_eq!(notebook.read().unwrap().0.len(), 1);
    }
}
