//! What the interface can ask for and soon has an answer to, with a module for each page.

mod algorithm;
mod analyse;
mod app;
mod course;
mod fewest_moves;
mod learn;
mod play;
mod review;
mod scan;
mod solve;
mod source;
mod timer;
mod times_files;
mod trainer;

pub use algorithm::*;
pub use analyse::*;
pub use app::*;
pub use course::*;
pub use fewest_moves::*;
pub use learn::*;
pub use play::*;
pub use review::*;
pub use scan::*;
pub use solve::*;
pub use source::*;
pub use timer::*;
pub use times_files::*;
pub use trainer::*;

/// Gives the list of requests to a host's macro. Each is a method of [`Api`](crate::Api) that may
/// block, and fails with a [`Problem`](crate::Problem).
#[macro_export]
macro_rules! requests {
    ($host:ident) => {
        $host! {
            start() -> Start;
            save_settings(before: Settings, now: Settings) -> Option<Message>;
            save_page(change: PageChange) -> Option<Message>;
            back_up(settings: Settings, waiting: Vec<NewSolve>, learnt: Vec<LearnerChange>) -> TextFile;
            restore(backup: ChosenFile) -> ();
            layout(puzzle: Puzzle) -> Layout;
            table_on_offer() -> Option<TableOffer>;

            review(entered: Colours, chosen: Option<Vec<u16>>) -> Review;
            load_cube(source: CubeSource) -> LoadedCube;
            facelets(colours: Colours) -> String;
            pattern_on(colours: Colours, notation: String) -> Colours;

            begin_scan(scheme: Scheme, again: Option<ScanAgain>) -> ();
            scan_frame(pixels: Pixels) -> Scanned;
            add_photo(pixels: Pixels, name: String) -> ();
            read_photos() -> Scanned;

            set_up(source: CubeSource) -> SetUp;
            play_moves(colours: Colours, text: String, learning: Option<Learning>) -> Played;
            solve_now(colours: Colours) -> Solution;
            write_play_cube(cube: PlayCube) -> String;
            patterns(puzzle: Puzzle) -> Vec<Pattern>;

            read_algorithm(written: Algorithm) -> AlgorithmReading;
            pasted_algorithm(text: String, puzzle: Puzzle) -> Option<Algorithm>;
            rewrite_moves(text: String, puzzle: Puzzle, rewrite: Rewrite) -> String;
            algorithm_to(end: Colours, set_up: Option<String>, moves: String) -> Algorithm;
            share(written: Algorithm) -> Shared;

            times(session: String, page: u32) -> TimesView;
            timer_scramble(event: Event) -> SetUp;
            read_solution(scramble: String, text: String, is_on_inverse: bool) -> WrittenSolution;
            keep_solve(solve: NewSolve) -> TimesView;
            change_times(change: TimesChange, session: String, page: u32) -> TimesView;
            import_times(file: ChosenFile, zone_minutes: i32, session: String) -> Imported;
            export_times(format: TimesFormat) -> TextFile;
            review_solve(puzzle: Puzzle, scramble: String, moves: String, course: Course) -> SolveReview;

            teach(colours: Colours, course: Course) -> Directions;
            retrace(start: Colours, moves: String, course: Option<Course>) -> Directions;
            drills(puzzle: Puzzle, course: Course) -> Vec<Drill>;
            set_up_drill(puzzle: Puzzle, course: Course, code: String) -> SetUp;

            course_path(pupil: Pupil) -> CoursePath;
            open_chapter(pupil: Pupil, chapter: String, before: Option<Sitting>) -> ChapterView;
            act_in_chapter(sitting: Sitting, action: Action) -> ChapterView;
            method_page(puzzle: Puzzle, course: Course) -> Vec<MethodStage>;
            change_learner(change: LearnerChange) -> Option<Message>;

            trainer_cases(course: Course) -> Vec<TrainerCase>;
            draw_case(course: Course, is_look: bool, last: Option<String>) -> Option<DrawnCase>;
            case_scramble(colours: Colours) -> String;
            check_algorithm(code: String, text: String) -> String;

            saved_findings() -> SavedFindings;
            export_finding(finding: Finding, format: Format) -> TextFile;
            examine(source: CubeSource) -> Examined;
            gallery(size: Size, rule: Rule) -> Vec<Colours>;
        }
    };
}
