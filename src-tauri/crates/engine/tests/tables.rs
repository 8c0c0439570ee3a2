//! Cached tables, as a program that runs for long uses them.

#![cfg(test)]

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};

use untwist_engine::tables::Tier;
use untwist_engine::{Cancel, Engine, Job, SolveOptions, read_cube};
use untwist_solve::two_phase::{self, Coordinates};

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
fn the_default_tables_of_the_first_release_are_used_as_they_are() {
    let mut table = vec![0; 42749952];
    let go_on = |_| std::ops::ControlFlow::Continue(());
    Coordinates::default().generate(two_phase::Tier::Default, &mut table, &go_on).unwrap();
    let cache = tempfile::tempdir().unwrap();
    let path = cache.path().join("two-phase-default.table");
    // The header of that release's own file, with its checksum.
    let file =
        [&b"UNTWIST\0\x01\0\0\0\x01\0\0\0\x54\x53\x74\x5b\x99\x3e\x2d\x38"[..], &table].concat();
    fs::write(&path, &file).unwrap();
    let engine = Engine::new(Some(cache.path().into()));
    engine.tables().verify(Tier::Default).unwrap();
    engine.tables().warm_up().unwrap();
    assert!(fs::read(&path).unwrap() == file);
}
