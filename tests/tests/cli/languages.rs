//! The command in Spanish.

use untwist_tests::{Run, Untwist};

const FAULTY: &str = "WWWW RRRR GGGG YYYY OOOO BBBG";

fn run_with(variables: &[(&str, &str)], arguments: &[&str]) -> String {
    let untwist = Untwist::default();
    let mut command = untwist.command(arguments);
    for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(variable);
    }
    let run = Run::of(command.envs(variables.iter().copied()));
    run.stdout + &run.stderr
}

fn in_spanish(arguments: &[&str]) -> String {
    run_with(&[("LANG", "es_MX.UTF-8")], arguments)
}

#[test]
fn people_are_answered_in_the_language_of_their_system() {
    for (arguments, words) in [
        (
            &["solve", "R", "--words"][..],
            "R'\n1 movimiento, lo más corto posible\n  1. R'  Gira el lado derecho hacia ti",
        ),
        (&["check", FAULTY], "este tiene 5 de color verde y 3 de color azul."),
        (
            &["check", FAULTY],
            "1. Cambia la pegatina de abajo a la derecha de la cara trasera de verde a azul.",
        ),
        (&["solve", "R (U"], "«(», en el carácter 3, no se cierra nunca."),
        (&["solve", "--file", "absent.txt"], "No se pudo leer absent.txt: "),
        (
            &["count", "--size", "2"],
            "Exactamente 155\u{202F}414 de 3\u{202F}674\u{202F}160 cubos: 1 de cada 23,6",
        ),
        (&["count", "--rule", "diagonals", "--distribution"], "regla de los lados"),
        (&["count", "--threads", "0"], "da un número entre 1 y 1024"),
    ] {
        assert!(in_spanish(arguments).contains(words), "{}", in_spanish(arguments));
    }
    for (variables, words) in [
        (&[][..], "1 move"),
        (&[("LANG", "fr_FR.UTF-8")], "1 move"),
        (&[("LANG", "es_ES.UTF-8"), ("LC_ALL", "C.UTF-8")], "1 move"),
        (&[("LANG", "en_GB.UTF-8"), ("LANGUAGE", "ca:es")], "1 movimiento"),
    ] {
        assert!(run_with(variables, &["solve", "R"]).contains(words), "{variables:?}");
    }
}

#[test]
fn json_and_csv_never_change_with_the_language() {
    for arguments in [
        &["check", FAULTY][..],
        &["solve", "r (u"],
        &["check", "r u"],
        &["count", "--threads", "0"],
    ] {
        let arguments = [arguments, &["--json"]].concat();
        assert_eq!(in_spanish(&arguments), run_with(&[], &arguments));
    }
    let study =
        untwist_tests::workspace_root().join("src-tauri/crates/engine/data/hardness-3x3.jsonl");
    let folder = tempfile::tempdir().unwrap();
    let some = folder.path().join("some.jsonl");
    let lines = std::fs::read_to_string(study).unwrap();
    std::fs::write(&some, String::from_iter(lines.split_inclusive('\n').take(80))).unwrap();
    for name in ["export.json", "export.csv"] {
        let path = folder.path().join(name);
        let arguments =
            ["hardness", "--merge", some.to_str().unwrap(), "--export", path.to_str().unwrap()];
        assert!(in_spanish(&arguments).contains("de confianza"));
        let exported = std::fs::read_to_string(&path).unwrap();
        run_with(&[], &arguments);
        assert_eq!(exported, std::fs::read_to_string(&path).unwrap());
    }
}

#[test]
fn a_diagnosis_in_spanish_reads_as_the_same_faulty_stickers() {
    let check = |text| Untwist::default().json(&["check", text], 1);
    assert_eq!(check(&in_spanish(&["check", FAULTY])), check(FAULTY));
}
