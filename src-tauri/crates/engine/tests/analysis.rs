//! Analyses as the app runs them.

#![cfg(test)]

use untwist_engine::analysis::{Answer, Finding, Metric, Plan, Question, Rule, Size};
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
