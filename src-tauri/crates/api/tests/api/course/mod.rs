//! The course, as a child takes it.

mod child;
mod hands;

use std::path::Path;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use untwist_api::Colours;
use untwist_engine::cube::{Colour, Cube, Size, Stickers};
use untwist_engine::words::{Argument, Catalogue};

use crate::{Window, wire};
use child::{Child, Read};
use hands::{Hands, Stage};

const FIRST_DAY: u32 = 20_000;

/// A message in English, as the page shows it.
pub fn said(message: &Value) -> String {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../locales/en");
        let files = folder
            .read_dir()
            .unwrap()
            .map(|it| &*std::fs::read_to_string(it.unwrap().path()).unwrap().leak());
        Catalogue::new("en", files)
    });
    fn argument(value: &Value) -> Argument {
        match value {
            Value::String(text) => text.clone().into(),
            Value::Array(items) => items.iter().map(argument).collect(),
            Value::Number(number) => number.as_u64().unwrap().into(),
            _ => value["colour"].as_str().map_or_else(|| said(value), String::from).into(),
        }
    }
    let Some(key) = message["key"].as_str() else { return String::new() };
    let arguments =
        message["arguments"].as_object().unwrap().iter().map(|(name, it)| (&**name, argument(it)));
    let words = CATALOGUE.format(key, &Vec::from_iter(arguments)).unwrap();
    assert!(!words.contains('{'), "{words}");
    words.replace("<b>", "").replace("</b>", "")
}

fn course(learner: u32) -> Value {
    json!({ "method": "beginner", "first": "white", "twoLook": false, "learner": learner })
}

fn pupil(size: Size, day: u32) -> Value {
    json!({ "course": course(0), "puzzle": size.to_string(), "day": day, "ticked": [] })
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

impl Window {
    fn path(&self, pupil: Value) -> Value {
        json!(self.api.course_path(wire(pupil)).unwrap())
    }

    fn chapter(&self, pupil: Value, code: &Value, before: &Value) -> Value {
        json!(self.api.open_chapter(wire(pupil), wire(code.clone()), wire(before.clone())).unwrap())
    }

    /// What is achieved is kept, as the page does.
    fn act(&self, view: &Value, action: Value) -> Value {
        let view =
            json!(self.api.act_in_chapter(wire(view["sitting"].clone()), wire(action)).unwrap());
        if !view["achieved"].is_null() {
            self.api.change_learner(wire(view["achieved"].clone())).unwrap();
        }
        view
    }

    fn press(&self, view: &Value, labels: &[&str]) -> Value {
        labels.iter().fold(view.clone(), |view, label| {
            let read = Read::of(&view["slide"]);
            self.act(
                &view,
                read.button(label).unwrap_or_else(|| panic!("there is no {label}: {read:?}")),
            )
        })
    }

    pub fn achieve(&self, learner: u32, change: Value) {
        assert!(
            self.api
                .change_learner(wire(json!({ "learner": learner, "change": change })))
                .unwrap()
                .is_none()
        );
    }

    fn method(&self, size: Size) -> Value {
        json!(self.api.method_page(wire(json!(size.to_string())), wire(course(0))).unwrap())
    }

    fn printed_page(&self, size: Size) -> Vec<Stage> {
        let rule = |rule: &Value| {
            let moves = list(&rule["chunks"])
                .flat_map(|chunk| list(&chunk["moves"]))
                .map(|it| it.as_str().unwrap());
            (said(&rule["words"]), Vec::from_iter(moves).join(" "))
        };
        list(&self.method(size))
            .map(|stage| (said(&stage["approach"]), list(&stage["rules"]).map(rule).collect()))
            .collect()
    }
}

/// One chapter a day, with a restart before it and one in the middle.
fn take_course(size: Size, seed: u64) {
    let folder = tempfile::tempdir().unwrap();
    let (page, rng) =
        (Window::open(folder.path()).printed_page(size), ChaCha8Rng::seed_from_u64(seed));
    let (hands, stages) = (Hands(Stickers::solved(size)).after("R U F' R2 U' F"), page.len());
    let mut child =
        Child { hands, page, knows: 0, errs_in: None, has_slipped: false, has_camera: true, rng };
    for at in 0..stages + 2 {
        let (mut window, pupil) = (Window::open(folder.path()), pupil(size, FIRST_DAY + at as u32));
        let path = window.path(pupil.clone());
        assert_eq!((&path["next"], &path["isResting"]), (&json!(at), &json!(false)));
        let code = &path["chapters"][at]["code"];
        let errs_alone = at == 0 || at > stages || (at as u64 + seed).is_multiple_of(2);
        child.errs_in = Some(if errs_alone { "by yourself" } else { "together" });
        (child.knows, child.has_camera) = (at.min(stages), !(at as u64 + seed).is_multiple_of(3));

        // The same seed gives the same tries.
        let mut view = window.chapter(pupil.clone(), code, &Value::Null);
        view["sitting"]["seed"] = json!(seed);
        let mut all_read = Vec::new();
        loop {
            let read = Read::of(&view["slide"]);
            let action = child.act_on(&read);
            assert!(all_read.len() < 600, "{read:?}");
            all_read.push(read);
            if action == "leave" {
                break;
            }
            view = window.act(&view, action);
            if all_read.len() == 20 && view["slide"]["isOver"] == false {
                let data = json!({ "view": "course", "puzzle": "3x3", "sittings": [view["sitting"]], "open": code });
                assert_eq!(window.save("learn", data), Ok(Value::Null));
                drop(window);
                window = Window::open(folder.path());
                let again =
                    window.chapter(pupil.clone(), code, &window.saved["learn"]["sittings"][0]);
                assert_eq!(again["sitting"], view["sitting"]);
            }
        }
        let count = |is_it: fn(&Read) -> bool| all_read.iter().filter(|read| is_it(read)).count();
        assert!(child.errs_in.is_none(), "{code}");
        assert!(
            count(|it| it.remark.starts_with("Not")) <= 1,
            "only the one mistake is found: {code}"
        );
        assert_eq!(count(|it| it.heading.starts_with("You remembered")) > 0, at > 1, "{code}");
        assert_eq!(window.path(pupil.clone())["chapters"][at]["isDone"], true);
        println!(
            "{code}: {} taps, {} mistake found",
            all_read.len(),
            count(|it| it.remark.starts_with("Not"))
        );
    }
    assert!(child.hands.0.is_solved());
    let path = Window::open(folder.path()).path(pupil(size, FIRST_DAY + 100));
    assert_eq!(said(&path["heading"]), "You can solve the cube!");
    for _ in 0..40 {
        let fresh = Hands(Cube::random(size, &mut child.rng).stickers());
        assert!(fresh.by_page(&child.page).0.is_solved());
    }
}

#[test]
fn a_child_who_reads_only_the_words_and_errs_in_every_chapter_ends_able_to_solve_from_the_page() {
    let seeds = std::env::var("UNTWIST_CHILDREN").map_or(2, |count| count.parse().unwrap());
    for seed in 0..seeds {
        Size::ALL.into_iter().for_each(|size| take_course(size, seed));
    }
}

#[test]
fn each_picture_of_the_page_shows_its_rule_and_is_blank_where_nothing_matters() {
    let folder = tempfile::tempdir().unwrap();
    let method = Window::open(folder.path()).method(Size::Three);
    let rules = Vec::from_iter(list(&method).flat_map(|stage| list(&stage["rules"])));
    for rule in &rules {
        let number = |colour: &Value| {
            colour.as_str().map_or(9, |name| {
                Colour::ALL.iter().position(|it| it.name() == name).unwrap() as u8
            })
        };
        let hands =
            Hands(Stickers::from_fn(Size::Three, |at| number(&rule["picture"]["colours"][at])));
        for sentence in
            said(&rule["words"]).split(". ").filter(|it| !it.contains("until they match"))
        {
            assert!(hands.fits(sentence), "{sentence}");
        }
    }
    assert_eq!(rules.len(), 26);
    assert_eq!(list(&method[0]["goal"]["colours"]).filter(|it| !it.is_null()).count(), 13);
}

fn cube_after(size: Size, moves: &str) -> Value {
    json!({ "show": Colours::from(&Hands(Stickers::solved(size)).after(moves).0) })
}

#[test]
fn the_camera_names_a_wrong_piece_and_shown_moves_do_not_finish_a_chapter() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    let start = window.chapter(
        pupil(Size::Three, FIRST_DAY),
        &json!("3x3/beginner/second_layer"),
        &Value::Null,
    );
    let mixing = window.press(&start, &["I know this"]);
    let other = window
        .api
        .act_in_chapter(wire(mixing["sitting"].clone()), wire(cube_after(Size::Two, "R")));
    assert_eq!(
        said(&json!(other.err())["message"]),
        "That is a 2x2, and this course is for the 3x3."
    );

    let on_yellow = window.act(&mixing, cube_after(Size::Three, "F' U' F U R U R' U'"));
    assert_eq!(said(&on_yellow["slide"]["hold"]), "Green centre facing you, white centre on top.");

    let case = cube_after(Size::Three, "z2 F' U' F U R U R' U'");
    let finding = window.act(&mixing, case.clone());
    assert!(
        finding["slide"]["cube"].is_null() && Read::of(&finding["slide"]).button("Hint").is_none()
    );
    for stray in ["next", "done", "hint"] {
        assert_eq!(window.act(&finding, json!(stray))["sitting"], finding["sitting"]);
    }
    let wrong = window.act(&finding, json!({ "answer": 2 }));
    assert_eq!(said(&wrong["slide"]["remark"]), "Not quite. Look again.");
    let trying = window.act(&wrong, json!({ "answer": 0 }));
    assert_eq!(
        said(&window.act(&trying, case)["slide"]["remark"]),
        "Not yet. The green and orange edge is not right."
    );

    let hints = [&["Hint", "I haven’t turned it"][..], &["Why?"], &["Show the moves"]];
    let mut view = trying.clone();
    for (labels, part) in
        hints.into_iter().zip(["Find the green and orange edge", "Send it down", "Turn the top"])
    {
        view = window.press(&view, labels);
        assert!(said(&view["slide"]["heading"]).contains(part), "{:?}", Read::of(&view["slide"]));
    }
    let helped = window.press(&window.press(&view, &["Next"; 8]), &["I did it on mine"]);
    assert!(helped["achieved"].is_null() && helped["slide"]["celebrates"] == true);
    assert_eq!(window.press(&trying, &["I did it on mine"])["slide"]["isOver"], true);

    let tomorrow = window.chapter(
        pupil(Size::Three, FIRST_DAY + 1),
        &view["sitting"]["chapter"],
        &view["sitting"],
    );
    assert!(
        said(&window.press(&tomorrow, &["Not now"])["slide"]["heading"])
            .starts_with("Mix your cube up")
    );
}

#[test]
fn no_order_of_taps_leads_to_a_fault_or_a_dead_end() {
    use rand::seq::IndexedRandom;
    let folder = tempfile::tempdir().unwrap();
    let (window, mut rng) = (Window::open(folder.path()), ChaCha8Rng::seed_from_u64(5));
    for size in Size::ALL {
        let page = window.printed_page(size);
        for chapter in list(&window.path(pupil(size, FIRST_DAY))["chapters"]) {
            let mut view =
                window.chapter(pupil(size, FIRST_DAY + 9), &chapter["code"], &Value::Null);
            view["sitting"]["seed"] = json!(1);
            for tap in 0..250 {
                let slide = &view["slide"];
                let buttons =
                    list(&slide["others"]).chain([&slide["primary"]; 3]).chain([&slide["aside"]]);
                let answers =
                    (0..list(&slide["answers"]).count()).map(|at| json!({ "answer": at }));
                let actions = buttons
                    .map(|it| it["action"].clone())
                    .filter(|it| !it.is_null())
                    .chain(answers);
                let action = match Vec::from_iter(actions).choose(&mut rng).unwrap().clone() {
                    action if action == "scan" || action == "tap" => {
                        let built = Hands(Cube::random(size, &mut rng).stickers())
                            .by_page(&page[..tap % (page.len() + 1)]);
                        json!({ "show": Colours::from(&built.after(["", "R U", "x"][tap % 3]).0) })
                    }
                    action => action,
                };
                view = window.act(&view, action);
                Read::of(&view["slide"]);
            }
        }
    }
}

#[test]
fn what_is_known_comes_back_ever_later_and_what_is_forgotten_tomorrow() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    window.achieve(0, json!({ "chapter": ["3x3/beginner/cross", FIRST_DAY] }));
    assert_eq!(window.path(pupil(Size::Three, FIRST_DAY))["isResting"], true);
    let mut asked = Vec::new();
    for day in 0..20 {
        let view = window.chapter(
            pupil(Size::Three, FIRST_DAY + day),
            &json!("3x3/beginner/pieces"),
            &Value::Null,
        );
        if said(&view["slide"]["title"]) == "Do you remember?" {
            assert_eq!(view["slide"]["moves"]["chunks"][0]["moves"], json!(["?"]));
            let pad = list(&view["slide"]["answers"])
                .position(|it| said(&it["label"]) == if day == 15 { "R" } else { "F2" });
            window.act(&view, json!({ "answer": pad }));
            asked.push(day);
        }
    }
    assert_eq!(asked, [1, 3, 7, 15, 16, 18]);
}

#[test]
fn each_learner_has_their_own_path_and_a_ticked_stage_is_done() {
    let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (window, other) = (Window::open(here.path()), Window::open(there.path()));
    let done = |window: &Window, learner: u32, ticked: Value| {
        let path = window.path(
            json!({ "course": course(learner), "puzzle": "3x3", "day": 1, "ticked": ticked }),
        );
        Vec::from_iter(
            (0..)
                .zip(list(&path["chapters"]))
                .filter(|(_, it)| it["isDone"] == true)
                .map(|(at, _)| at),
        )
    };
    window.achieve(0, json!({ "name": " Ana " }));
    window.achieve(0, json!({ "chapter": ["3x3/beginner/pieces", 1] }));
    // A second window knows nothing of the first one's changes.
    Window::open(here.path()).achieve(7, json!({ "chapter": ["3x3/beginner/cross", 1] }));
    assert_eq!(done(&window, 0, json!(["3x3/beginner/top_face", "3x3/sune"])), [0, 5]);
    assert_eq!(done(&window, 7, json!([])), [1]);

    other.achieve(0, json!({ "name": "Ben" }));
    other.achieve(0, json!({ "chapter": ["3x3/beginner/whole", 1] }));
    (0..2).for_each(|_| other.restore(window.back_up(json!([]))).unwrap());
    assert_eq!(
        other.path(pupil(Size::Three, 1))["learners"],
        json!([[1, "Ben"], [0, "Ana"], [7, ""]])
    );
    assert_eq!([1, 0, 7].map(|learner| done(&other, learner, json!([]))), [[8], [0], [1]]);

    [0, 7].into_iter().for_each(|learner| window.achieve(learner, json!("remove")));
    assert_eq!(window.path(pupil(Size::Three, 1))["learners"], json!([[0, ""]]));
    assert_eq!(done(&window, 0, json!([])), [0; 0]);
}

#[test]
fn a_file_of_learners_that_is_damaged_meanwhile_is_never_set_aside_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    std::fs::write(folder.path().join("learners.json"), "{").unwrap();
    window.back_up(json!([]));
    let warning = || window.path(pupil(Size::Three, 1))["warning"]["key"].take();
    assert_eq!([warning(), warning()], [json!("saved-damaged"), Value::Null]);
    assert_eq!(std::fs::read(folder.path().join("learners-unread.json")).unwrap(), b"{");
}

#[test]
fn the_first_versions_of_its_files_open() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["learn", "learners"] {
        std::fs::write(
            folder.path().join(format!("{name}.json")),
            crate::fixture(&format!("{name}-1.json")),
        )
        .unwrap();
    }
    let window = Window::open(folder.path());
    assert_eq!(
        (&window.warnings, &window.saved["learn"]),
        (&json!([]), &crate::data_of(&crate::fixture("learn-1.json")))
    );
    let backup: Value = serde_json::from_str(&window.back_up(json!([]))).unwrap();
    assert_eq!(
        backup["files"]["learners.json"].as_str().unwrap(),
        crate::fixture("learners-1.json")
    );
}
