//! Finds what a task lacks, says so, asks, and installs it.

use std::io::{self, IsTerminal};
use std::process::Command;

use crate::process::{Outcome, cargo, output_of, run};
use crate::system::{self, Need};
use crate::tools::{self, Tool};
use crate::{interface, python};

/// Something missing that is no system package, and how to get it.
type Extra = (String, Box<dyn Fn() -> Outcome>);

pub fn for_interface() -> Outcome {
    for_task(&[])
}

pub fn for_building() -> Outcome {
    for_task(&[system::WEBKIT])
}

/// These, and what the interface needs.
pub fn for_task(needs: &[Need]) -> Outcome {
    provide(needs.iter(), Vec::new())
}

pub fn for_tools(tools: &[&'static Tool]) -> Outcome {
    install(&[], missing(tools))
}

pub fn for_python() -> Outcome {
    let needs = Vec::from_iter([&system::PYTHON].into_iter().filter(|need| !(need.is_met)()));
    install(&needs, missing_maturin())
}

fn missing_maturin() -> Vec<Extra> {
    let maturin: Extra = ("maturin, into target/tools".into(), Box::new(python::install_maturin));
    Vec::from_iter((!python::has_maturin()).then_some(maturin))
}

pub fn for_checking() -> Outcome {
    provide([system::WEBKIT].iter(), missing_linters())
}

pub fn for_testing() -> Outcome {
    // The tests of the real window run under Xvfb, and so on Linux alone.
    if !cfg!(target_os = "linux") {
        return for_checking();
    }
    let mut extras = missing_linters();
    extras.extend(missing(&[&tools::GECKODRIVER]));
    extras.extend(missing_maturin());
    provide([system::WEBKIT, system::PYTHON].iter().chain(&system::TO_DRIVE_THE_WINDOW), extras)
}

fn missing_linters() -> Vec<Extra> {
    if ["fmt", "clippy"].iter().all(|tool| output_of(cargo(tool).arg("--version")).is_some()) {
        return Vec::new();
    }
    let add = || run(Command::new("rustup").args(["component", "add", "rustfmt", "clippy"]));
    vec![("rustfmt and clippy".into(), Box::new(add))]
}

fn missing(tools: &[&'static Tool]) -> Vec<Extra> {
    let extra = |&tool: &&'static Tool| -> Extra {
        (format!("{}, into target/tools", tool.name), Box::new(|| tool.install()))
    };
    tools.iter().filter(|tool| !tool.is_installed()).map(extra).collect()
}

fn provide<'a>(needs: impl Iterator<Item = &'a Need>, mut extras: Vec<Extra>) -> Outcome {
    let needs: Vec<&Need> = needs.chain([&system::NODE]).filter(|need| !(need.is_met)()).collect();
    if !interface::has_packages() {
        extras.push((
            "the interface's npm packages, into ui/node_modules".into(),
            Box::new(interface::install_packages),
        ));
    }
    install(&needs, extras)
}

fn install(needs: &[&Need], extras: Vec<Extra>) -> Outcome {
    let names: Vec<&str> =
        needs.iter().map(|need| need.name).chain(extras.iter().map(|extra| &*extra.0)).collect();
    if names.is_empty() {
        return Ok(());
    }
    eprintln!("Untwist needs to install:\n  - {}", names.join("\n  - "));
    if !is_allowed()? {
        return Err("nothing was installed".into());
    }
    if !needs.is_empty() {
        system::install(needs)?;
    }
    extras.iter().try_for_each(|(_, install)| install())
}

fn is_allowed() -> io::Result<bool> {
    if !io::stdin().is_terminal() {
        return Ok(true);
    }
    eprint!("Go ahead? [Y/n] ");
    let mut answer = String::new();
    let answered = io::stdin().read_line(&mut answer)? > 0;
    Ok(answered && ["", "y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
