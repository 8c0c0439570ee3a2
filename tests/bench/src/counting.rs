//! The counts, each beside a plain way to do the same.

use std::num::NonZeroUsize;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_engine::analysis::{Answer, Plan, Question, Rule, Size};
use untwist_engine::cube::Cube;
use untwist_engine::{Engine, Error, Job, count, cube};

use crate::timing::timed;
use crate::{Arguments, Outcome};

const PLAIN_SAMPLES: u32 = 1_000_000;
const DRAWS: u32 = 500;

pub fn measure(_: &Arguments) -> Outcome {
    let engine = Engine::new(None);
    let ask = |question: Question, threads| {
        engine.analyse(
            &question,
            &Job { threads: NonZeroUsize::new(threads), ..Job::default() },
            &mut |_| (),
        )
    };
    let plan = |samples| Plan { size: Size::Three, rule: Rule::Sides, samples, seed: 1 };
    println!("\nCounting\n\n| work | result |\n| --- | ---: |");
    for (name, question) in [
        ("2x2 exactly, both ways", Question::Count { size: Size::Two, rule: Rule::Sides }),
        ("3x3 exactly, two threads", Question::Count { size: Size::Three, rule: Rule::Sides }),
        (
            "the same under the diagonal rule",
            Question::Count { size: Size::Three, rule: Rule::Diagonals },
        ),
        ("the 3x3's whole distribution, two threads", Question::Distribution { size: Size::Three }),
    ] {
        println!("| {name} | {:.2} s |", ask(question, 2)?.seconds);
    }

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut is_hit =
        || count::Rule::Sides.allows(&Cube::random(cube::Size::Three, &mut rng).stickers());
    let plain = f64::from(PLAIN_SAMPLES)
        / timed(|| (0..PLAIN_SAMPLES).filter(|_| is_hit()).count()).1.as_secs_f64();
    let rate = 3e8 / ask(Question::Sample(plan(300_000_000)), 1)?.seconds;
    println!(
        "| sampling, one thread | {:.0} million a second, {:.0}× drawing whole cubes |",
        rate / 1e6,
        rate / plain
    );

    let tree = ask(Question::Tree(plan(400_000)), 1)?;
    if let Answer::Estimate(found) = &tree.answer {
        let margin = 50.0 * (found.last.high - found.last.low) / found.last.estimate;
        println!(
            "| the tree to ±{margin:.1}%, one thread | {:.0?} |",
            Duration::from_secs_f64(tree.seconds)
        );
    }
    for rule in count::Rule::ALL {
        let draw = |index: u32| engine.cube_keeping(rule, cube::Size::Three, 1, index.into());
        let (drawn, time) = timed(|| (0..DRAWS).map(draw).collect::<Result<Vec<_>, Error>>());
        let rate = drawn?.len() as f64 / time.as_secs_f64();
        println!("| drawing 3x3s by {rule:?}, one thread | {rate:.0} a second |");
    }

    let questions = [
        Question::Count { size: Size::Two, rule: Rule::Sides },
        Question::Count { size: Size::Three, rule: Rule::Sides },
        Question::Sample(plan(1 << 40)),
        Question::Tree(plan(1 << 40)),
    ];
    let slowest = questions.iter().map(|question| time_to_cancel(&engine, question)).max();
    println!("| cancelling the slowest of these to stop | {:.1?} |", slowest.unwrap_or_default());
    Ok(())
}

fn time_to_cancel(engine: &Engine, question: &Question) -> Duration {
    let job = Job::default();
    std::thread::scope(|scope| {
        let running = scope.spawn(|| engine.analyse(question, &job, &mut |_| ()));
        std::thread::sleep(Duration::from_millis(100));
        job.cancel.cancel();
        timed(|| running.join()).1
    })
}
