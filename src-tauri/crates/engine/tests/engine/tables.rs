//! Cached tables, as a program that runs for long uses them.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};

use untwist_engine::tables::Tier;
use untwist_engine::{Cancel, Engine, Error, Job, SolveOptions, read_cube};

const MEMORY: Option<u64> = Some(16 << 20);
/// Two-phase does not find a solution this short at once.
const FIFTEEN: &str = "F R' D2 B L U' F2 R B' D L2 U F' R2 D'";

#[test]
fn a_table_that_is_overwritten_while_in_use_gives_no_false_proof() {
    let cache = tempfile::tempdir().unwrap();
    let engine = || Engine::new(Some(cache.path().into()));
    engine().tables().build(Tier::Optimal, MEMORY, &Job::default(), &|_| ()).unwrap();
    let (engine, path) = (engine(), cache.path().join("optimal.table"));
    let (cube, mut options) = (read_cube(FIFTEEN, None, None).unwrap(), SolveOptions::default());
    (options.optimal, options.memory) = (true, MEMORY);
    let length = || engine.solve(&cube, &options, &Cancel::default(), &mut |_| ()).unwrap().length;
    let sound = fs::read(&path).unwrap();
    assert_eq!(length(), 15);

    let mut file = File::options().write(true).open(&path).unwrap();
    file.seek(SeekFrom::Start(40)).unwrap();
    file.write_all(&vec![0; sound.len() - 40]).unwrap();
    assert_eq!(length(), 15);
    engine.tables().verify(Tier::Optimal).unwrap();
}

#[test]
fn a_cancelled_build_leaves_nothing_behind() {
    let cache = tempfile::tempdir().unwrap();
    let engine = Engine::new(Some(cache.path().into()));
    for tier in [Tier::Default, Tier::Optimal] {
        let job = Job::default();
        let result = engine.tables().build(tier, Some(200 << 20), &job, &|table| {
            if table.done > 0.1 {
                job.cancel.cancel();
            }
        });
        assert!(matches!(result, Err(Error::Cancelled)));
    }
    assert_eq!(cache.path().read_dir().unwrap().count(), 0);
}
