//! Analyses as the app runs them.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use untwist_engine::analysis::{
    Answer, Finding, Format, Metric, Plan, Progress, Question, Rarity, Rule, STUDY_SEED, Size,
    Study, Trials,
};
use untwist_engine::{Cancel, Engine, Error, Job, SolveOptions, count, cube};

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
        Question::Count { size: Size::Three, rule: Rule::Diagonals },
        Question::Distribution { size: Size::Two },
        Question::Distribution { size: Size::Three },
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

/// The first finding that a job reports, at which it is cancelled.
fn cancelled(
    work: impl FnOnce(&Job, &mut (dyn FnMut(Progress) + Send)) -> Result<Finding, Error>,
) -> Finding {
    let (job, mut so_far) = (Job::default(), None);
    let result = work(&job, &mut |progress| {
        so_far = progress.finding;
        job.cancel.cancel();
    });
    assert!(matches!(result, Err(Error::Cancelled)));
    so_far.unwrap()
}

fn exported(finding: &Finding) -> Value {
    serde_json::from_str(&finding.export(Format::Json)).unwrap()
}

#[track_caller]
fn assert_marked_partial(finding: &Finding) {
    assert_eq!(exported(finding)["partial"], true);
    let table = finding.export(Format::Csv);
    let mut rows = table.lines();
    assert!(rows.next().unwrap().contains(",partial") && rows.all(|row| row.contains(",true")));
    assert!(finding.file_name().ends_with("-partial"));
}

#[test]
fn only_what_a_cancelled_job_has_found_is_marked_partial_in_its_files() {
    let engine = Engine::new(None);
    let survey = Question::PocketHardness { metric: Metric::HalfTurn };
    for question in [&Question::Sample(plan(1 << 45)), &Question::Tree(plan(1 << 45)), &survey] {
        assert_marked_partial(&cancelled(|job, progress| engine.analyse(question, job, progress)));
    }
    for finished in [find(Question::Tree(plan(1000))), find(survey.clone())] {
        let files = [Format::Json, Format::Csv].map(|format| finished.export(format));
        assert!(!(files.concat() + &finished.file_name()).contains("partial"));
    }

    // The nearest cubes would suggest that those with no equal neighbours are easier.
    let nearest = exported(&cancelled(|job, progress| engine.analyse(&survey, job, progress)));
    assert!(!nearest.to_string().contains("mean"), "{nearest}");
    let counts = nearest["answer"]["all"].as_array().unwrap();
    assert_eq!(counts[..], [1, 9, 54, 321, 1847, 9992, 50136, 227536][..counts.len()]);
}

#[test]
fn a_cancelled_study_says_how_many_cubes_were_solved() {
    let mut study = Study::new(1010, STUDY_SEED);
    study.known = Trials::shipped().unwrap().under(Rule::Sides);
    let finding = cancelled(|job, progress| Engine::new(None).study(&study, None, job, progress));
    assert_marked_partial(&finding);
    assert_eq!(
        exported(&finding)["question"],
        json!({ "method": "hardness", "samples": 1000, "seed": "1" })
    );
}

#[test]
fn a_study_that_goes_on_starts_from_the_cubes_that_it_had() {
    let trials = Trials::parse(include_bytes!("../../data/hardness-3x3.jsonl"), "study").unwrap();
    for (rule, samples) in [(Rule::Sides, 1010), (Rule::Diagonals, 310)] {
        let mut study = Study::new(samples, STUDY_SEED);
        (study.known, study.rule) = (trials.clone(), rule);
        let finding =
            cancelled(|job, progress| Engine::new(None).study(&study, None, job, progress));
        assert_eq!(finding.answer, trials.finding(rule).answer);
    }
}

#[test]
fn solving_each_such_2x2_gives_the_distances_of_the_survey() {
    let engine = Engine::new(None);
    let mut cubes = std::collections::HashSet::new();
    let mut draws = (0..)
        .map(|index| engine.cube_keeping(count::Rule::Sides, cube::Size::Two, 1, index).unwrap());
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
fn the_shipped_distributions_have_the_true_total_and_mean_and_agree_with_sampling() {
    const DRAWS: usize = 500_000;
    let shipped = |size| Finding::shipped_distribution(size).answer.clone();
    assert_eq!(shipped(cube::Size::Two), find(Question::Distribution { size: Size::Two }).answer);

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (size, none, mean) in
        [(cube::Size::Two, 155_414, [24, 7]), (cube::Size::Three, 234_173_555_841_235, [12, 1])]
    {
        let Answer::Distribution(distribution) = shipped(size) else { panic!() };
        let cubes: Vec<u128> = distribution.pairs.iter().map(|it| it.parse().unwrap()).collect();
        let (all, pairs) = (count::states(size), cubes.iter().zip(0..).map(|(a, b)| a * b));
        assert_eq!((cubes[0], cubes[cubes.len() - 1], cubes.iter().sum()), (none, 1, all));
        assert_eq!(pairs.sum::<u128>() * mean[1], all * mean[0]);

        let mut drawn = vec![0.0; cubes.len()];
        for _ in 0..DRAWS {
            let stickers = cube::Cube::random(size, &mut rng).stickers();
            drawn[count::Rule::Sides.equal_pairs(&stickers).count()] += 1.0;
        }
        for (drawn, cubes) in drawn.into_iter().zip(cubes) {
            let expected = DRAWS as f64 * cubes as f64 / all as f64;
            assert!((drawn - expected).abs() < 4.0 * expected.sqrt() + 1.0, "{drawn} {expected}");
        }
    }
}

#[test]
fn a_look_is_as_rare_as_the_cubes_that_go_at_least_as_far() {
    let rarity = |moves| {
        let rarity = Rarity::of(&untwist_engine::read_cube(moves, None, None).unwrap());
        (rarity.is_few, rarity.one_in.round())
    };
    assert_eq!(rarity("R2 L2 U2 D2 F2 B2"), (true, 184_701.0));
    assert_eq!(rarity("R R'"), (false, 43_252_003_274_489_856_000.0));
}

#[test]
fn each_rule_has_its_own_study_in_one_file() {
    let trials = Trials::parse(include_bytes!("../../data/hardness-3x3.jsonl"), "study").unwrap();
    for (rule, samples) in [(Rule::Sides, 1000), (Rule::Diagonals, 300)] {
        let finding = trials.finding(rule);
        assert_eq!(finding.question, Question::hardness(rule, samples, STUDY_SEED));
        assert!(!finding.partial);
        let mut study = Study::new(samples, STUDY_SEED);
        (study.known, study.rule) = (trials.clone(), rule);
        let resumed = Engine::new(None).study(&study, None, &Job::default(), &mut |_| ()).unwrap();
        assert_eq!(resumed.answer, finding.answer);
    }
    let by_sides = trials.iter().filter(|trial| trial.rule == Rule::Sides);
    assert!(Trials::shipped().unwrap().under(Rule::Sides).iter().eq(by_sides));
}
