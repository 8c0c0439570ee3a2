//! `untwist solve --file`

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use untwist_engine::cube::notation;
use untwist_engine::words::{Argument, message};
use untwist_engine::{Cancel, Error, map_in_order};
use untwist_files::Record;
use untwist_requests::{
    Answer, Failure, News, Note, Runner, Solve, Solved, Solving, field_names, say,
};

use super::solve::print_way;
use crate::output::{Output, print_error, stream_progress};
use crate::{building, cube_file, failure};

pub fn solve_file(
    path: &Path,
    request: &Solve,
    runner: &'static Runner,
    output: &mut Output,
) -> Result<(), Failure> {
    let unreadable = || Error::io(message!("io-read", path));
    let records = cube_file::open(path, runner.engine.platform()).map_err(unreadable())?;
    let done = say!("command-cubes-done", done = "{human_pos}", elapsed = "{elapsed}");
    let progress = stream_progress(&format!("{{spinner}} {done}"), 0);
    let ((cubes_at_once, threads), cancel) = (request.threads_in_batch(), &Cancel::default());
    let solve_record = |record: io::Result<Record>| {
        let mut show = |news: News| {
            if let News::Building(table) = news {
                building::show(table, &progress);
            }
        };
        record.map(|Record { line, text, size, keys }| {
            let solve = |text: String| {
                let (progress, found) = (&mut show, &mut |_: &_, _: &_| ());
                runner.solve(
                    request,
                    Solving { text: &text, listed: size, threads, cancel, progress, found },
                )
            };
            (line, keys, text.map_err(cube_file::error_of).map_err(Failure::from).and_then(solve))
        })
    };

    map_in_order(records, cubes_at_once, solve_record, |mut results| {
        // People need each note only once.
        let (mut is_told, mut unread) = (false, Unread::default());
        while let Some(result) = results.next(|| output.flush()) {
            let (line, keys, outcome) = result.map_err(|error| unreadable()(error))?;
            unread.tell_of(&keys, line);
            match outcome {
                Ok((cube, answer)) => {
                    if let Some(text) = cube.note.0.as_deref().filter(|_| !is_told) {
                        output.note(&Note(Some(say!("command-on-line", line, text))));
                        is_told = true;
                    }
                    print_answer(&cube, &answer, output);
                }
                Err(failure) => failure::report_line(&failure, line, output),
            }
            progress.inc(1);
        }
        if progress.position() == 0 {
            output.remark(&say!("command-no-cubes"));
        }
        Ok(())
    })
}

/// A line for each solution.
fn print_answer(cube: &Solved, answer: &Answer, output: &mut Output) {
    match answer {
        Answer::Ways(ways) => ways.iter().for_each(|way| print_way(cube, way, output)),
        Answer::Lesson(lesson) => {
            output.print(|| cube.lesson_json(lesson), |_| notation::write(&lesson.moves()))
        }
    }
}

/// The fields of `serve` that a file's JSON has had. Here the flags hold for every line.
#[derive(Default)]
struct Unread {
    told: Vec<String>,
}

impl Unread {
    fn tell_of(&mut self, keys: &[String], line: usize) {
        static OF_SERVE: LazyLock<Vec<String>> =
            LazyLock::new(|| [field_names("solve"), vec!["command".into()]].concat());
        let has = |wanted: &str| keys.iter().any(|key| key == wanted);
        // These mark the command's own output, and a timer's solve.
        if ["solution", "date", "timestamp", "penalty"].into_iter().any(has) {
            return;
        }
        let is_read = |key: &str| key == "puzzle" || key == "size" && has("facelets");
        let is_new =
            |key: &&String| OF_SERVE.contains(key) && !is_read(key) && !self.told.contains(key);
        let new = Vec::from_iter(keys.iter().filter(is_new).cloned());
        if !new.is_empty() {
            let text = say!(
                "command-unread-fields",
                count = new.len(),
                fields = Argument::from_iter(new.iter().map(|it| format!("\"{it}\"")))
            );
            print_error(&say!("command-note", text = say!("command-on-line", line, text)));
            self.told.extend(new);
        }
    }
}
