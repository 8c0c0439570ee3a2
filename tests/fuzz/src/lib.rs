//! What has to hold for each parser, whatever bytes it gets. A check fails by panicking.

use std::fmt::Debug;

use serde_json::json;
use untwist_api::documents::{self, AnalysePage, LearnPage, PlayPage, Settings, SolvePage};
use untwist_api::draft::Draft;
use untwist_api::learners::Learners;
use untwist_api::notebook::Findings;
use untwist_api::play::PlayCube;
use untwist_api::store::{self, Stored};
use untwist_api::times::{Book, Import, entries_in};
use untwist_engine::analysis::{Rule, Trials};
use untwist_engine::cube::UserColour;
use untwist_engine::cube::algorithm::{Algorithm, Niss, Rewrite};
use untwist_engine::cube::{
    Colour, Cube, Entry, Puzzle, ReadAs, Size, Stickers, as_face_turns, notation,
};
use untwist_engine::goals::{Aim, Target, read_moves};
use untwist_engine::platform::Native;
use untwist_engine::{Cancel, Engine, Error, SolveOptions, read_cube, read_entry};
use untwist_files::{self as files, Cubes, Lines, Record, Room};
use untwist_requests::Request;
use untwist_times::Time;

/// Something to fuzz.
pub struct Parser {
    /// Its name, and that of its folder in `inputs`.
    pub name: &'static str,
    /// Checks it on some bytes, and says whether it accepted them.
    pub check: fn(&[u8]) -> bool,
}

/// Every parser that Untwist has.
pub const PARSERS: [Parser; 8] = [
    Parser { name: "notation", check: moves },
    Parser { name: "stickers", check: cubes },
    Parser { name: "goals", check: goals },
    Parser { name: "files", check: files_of_cubes },
    Parser { name: "storage", check: stored_files },
    Parser { name: "algorithms", check: algorithms },
    Parser { name: "times", check: times },
    Parser { name: "requests", check: requests },
];

/// Moves are within the limit and read back as they are written. An error points inside the text.
fn moves(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let check = |puzzle: Puzzle| match notation::parse(&text, puzzle) {
        Ok(moves) => {
            assert!(moves.len() <= notation::MAX_MOVES);
            let start = &moves[..moves.len().min(200)];
            let again =
                notation::parse(&notation::write(start), puzzle).expect("written moves are read");
            assert_eq!(puzzle.model().sources(&again), puzzle.model().sources(start));
            true
        }
        Err(error) => {
            assert_is_clear(&error.into(), &text);
            false
        }
    };
    if let Some(faces) = as_face_turns(&text, Puzzle::usual()) {
        assert!(Entry::read(&faces, None, Size::Three).is_ok(), "{faces}");
    }
    let with_niss = Niss::read(&text, Puzzle::usual())
        .inspect_err(|it| assert_is_clear(&it.clone().into(), &text));
    assert!(
        with_niss.is_err()
            || with_niss.is_ok_and(|it| it.written_out().len() <= notation::MAX_MOVES)
    );
    Vec::from_iter(Puzzle::all().map(check)).contains(&true)
}

/// The whole text, and each of its first lines, holds as a cube.
fn cubes(bytes: &[u8]) -> bool {
    let whole = files::text(bytes);
    whole.lines().take(8).chain([&*whole]).filter(|text| cube(text)).count() > 0
}

/// A line of moves to choose from, and then a target. The search for it is sound or clearly refused.
fn goals(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let (moves, target) = text.split_once('\n').unwrap_or((&text, ""));
    let check = |size: Size| -> Result<(), Error> {
        let (mut aim, mut options) = (Aim::default(), SolveOptions::default());
        aim.target = Target::read(target, &read_entry("R U", None, Some(size.puzzle()))?)?;
        aim.moves = Some(read_moves(moves, size)?);
        options.max_length = Some(2);
        // A whole cube goes to the ordinary solvers, whose tables take too long to make here.
        if target.contains('?') {
            let cube = read_cube("R U", None, Some(size))?;
            Engine::new(None).reach(
                &cube,
                &aim,
                &options,
                &Cancel::default(),
                &mut |_| (),
                &mut |_| (),
            )?;
        }
        Ok(())
    };
    Size::ALL
        .map(|size| check(size).inspect_err(|error| assert_is_clear(error, &text)).is_ok())
        .contains(&true)
}

/// A file's records come in the order of its lines, and the first of them hold as cubes.
fn files_of_cubes(bytes: &[u8]) -> bool {
    let records: Vec<_> = Cubes::on(Lines::of(bytes, Room::within(u64::MAX))).flatten().collect();
    assert!(records.is_sorted_by_key(|record| record.line));
    assert!(records.iter().all(|record| (1..=bytes.len()).contains(&record.line)));
    let holds = |record: Record| match record.text {
        Ok(text) => cube(&text),
        Err(refusal) => {
            if let files::Refusal::Broken(_, length) = refusal {
                assert!((1..=bytes.len()).contains(&length));
            }
            assert!((1..1000).contains(&refusal.message().to_string().len()));
            false
        }
    };
    records.into_iter().take(8).map(holds).filter(|&holds| holds).count() > 0
}

/// Text is a cube that reads back as it is written, or has repairs that are cubes.
fn cube(text: &str) -> bool {
    let in_editor = Draft::from_text(text, Size::Three, &UserColour::of_initials(Colour::INITIALS));
    let in_editor =
        in_editor.inspect(|draft| drop(draft.with_inferred())).and_then(|draft| draft.cube());
    let in_play = PlayCube::read(text, Size::Three, &UserColour::of_initials(Colour::INITIALS));
    assert_pastes_back_under_a_scheme(text);
    match read_cube(text, None, None) {
        Ok(cube) => {
            assert_eq!(read_cube(&cube.facelets(), Some(ReadAs::Stickers), None).ok(), Some(cube));
            assert_eq!(in_editor.ok(), Some(cube));
            let copied = in_play.expect("Play takes every cube").write();
            assert_eq!(read_cube(&copied, Some(ReadAs::Stickers), None).ok(), Some(cube));
            true
        }
        Err(error) => {
            assert_is_clear(&error, text);
            assert!(in_editor.is_err() && in_play.is_err());
            false
        }
    }
}

fn assert_pastes_back_under_a_scheme(text: &str) {
    let mut colours = UserColour::of_initials(['W', 'R', 'D', 'B', 'L', 'Y']);
    colours[2] = UserColour::new('D', "dark green", [0, 90, 0]);
    if let Ok(cube) = PlayCube::read(text, Size::Three, &colours) {
        let pasted = Draft::from_text(&cube.write(), Size::Three, &colours);
        assert_eq!(pasted.ok(), Some(Draft::of(cube.stickers())));
    }
}

fn assert_is_clear(error: &Error, text: &str) {
    assert!(error.code() != "internal" && (1..1000).contains(&error.to_string().len()), "{error}");
    if let Some(span) = error.span() {
        assert!(span.start < span.end && span.end <= text.chars().count(), "{span:?}");
    }
    if let Error::Unsolvable { fault, palette } = error {
        assert!(fault.repairs.len() <= 5);
        for repair in &fault.repairs {
            let repaired = Cube::from_stickers(&repair.stickers);
            let as_suggested =
                read_cube(&palette.write(&repair.stickers), Some(ReadAs::Stickers), None);
            assert!(repaired.is_some() && as_suggested.ok() == repaired);
        }
    }
}

/// Whatever opens, opens the same once it has been saved again.
fn stored_files(bytes: &[u8]) -> bool {
    if let Ok(backup) = untwist_api::documents::Backup::read(bytes) {
        return backup.document::<PlayPage>().is_ok() & backup.document::<SolvePage>().is_ok();
    }
    fn check<T: Stored + Debug + PartialEq>(bytes: &[u8]) -> bool {
        let Ok(data) = store::decode::<T>(bytes) else { return false };
        let saved = json!({ "version": T::VERSION, "data": data }).to_string();
        assert_eq!(store::decode(saved.as_bytes()), Ok(data));
        true
    }
    let study = Trials::parse(bytes, "a file").inspect(|trials| {
        let saved: String = trials.iter().map(|trial| format!("{}\n", json!(trial))).collect();
        let again = Trials::parse(saved.as_bytes(), "its copy").expect("a saved study opens");
        assert_eq!(again.finding(Rule::Sides), trials.finding(Rule::Sides));
    });
    // A document is one line, and the lines after it are taken as its journal.
    let (file, journal) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let replayed = documents::replayed(file, journal.trim_ascii_start()).unwrap_or_default();
    let files = [
        check::<Settings>,
        check::<SolvePage>,
        check::<PlayPage>,
        check::<AnalysePage>,
        check::<LearnPage>,
        check::<Learners>,
        check::<Findings>,
    ];
    files.iter().any(|check| check(bytes) || check(&replayed)) || study.is_ok()
}

/// Rewritten moves do what they should, and a link to an algorithm leads to the same cube.
fn algorithms(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let after = |text: &str| {
        notation::parse(text, Size::Three).map(|it| Stickers::solved(Size::Three).after(&it))
    };
    if let Ok(cancelled) = Rewrite::Cancel.of(&text, Puzzle::usual())
        && cancelled.len() < notation::MAX_CHARACTERS
    {
        assert_eq!(after(&cancelled), after(&text), "{cancelled}");
    }
    let Some(algorithm) = Algorithm::read(&text, Puzzle::usual()) else { return false };
    let link = algorithm.link().expect("what is read can be linked to");
    if link.len() < notation::MAX_CHARACTERS && link.contains("alg=") {
        let again = Algorithm::read(&link, Size::Two.puzzle()).expect("a link is read");
        assert_eq!(again.position(), algorithm.position(), "{link}");
    }
    true
}

/// A timer's solves come in once, and are the same in each export and when they are stored.
fn times(bytes: &[u8]) -> bool {
    let is_time = Time::typed(&String::from_utf8_lossy(bytes)).is_some();
    let is_stored = entries_in(bytes).iter().any(Result::is_ok);
    let read = |file: &[u8]| Import::read(file, "file", 60, &Native::default());
    let Ok(import) = read(bytes) else { return is_time || is_stored };
    let mut book = Book::default();
    for entry in book.entries_for_import(&import, "batch") {
        assert_eq!(entries_in(entry.line().as_bytes()), [Ok(entry.clone())]);
        book.take(entry);
    }
    assert_eq!(book.entries_for_import(&import, "again"), []);
    let times = |import: &Import| {
        let solves = import.sessions.iter().flat_map(|session| session.solves());
        let mut times = Vec::from_iter(solves.map(|it| (it.milliseconds, it.time().outcome())));
        times.sort();
        times
    };
    for export in [book.cstimer_backup(), book.csv()] {
        let again = read(export.as_bytes()).expect("an export is read");
        assert!(again.bad_rows.is_empty() && times(&again) == times(&import), "{export}");
        assert_eq!(book.entries_for_import(&again, "again"), [], "{export}");
    }
    assert_eq!(book.entries_for_backup(book.entries().collect()), []);
    true
}

/// A request is read, or refused with a code that says so. It is not run, which could take any time.
fn requests(bytes: &[u8]) -> bool {
    let refusal =
        Request::read(&String::from_utf8_lossy(bytes), Vec::new()).err().map(|it| it.json());
    assert!(
        refusal
            .iter()
            .all(|it| it["error"]["code"] == "usage" || it["error"]["code"] == "notation")
    );
    refusal.is_none()
}
