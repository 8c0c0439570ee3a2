//! `untwist manual`: one man page for every command, made from their help.

use std::io;

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use serde_json::json;
use untwist_engine::Error;
use untwist_engine::words::message;
use untwist_requests::Failure;

use crate::output::Output;

pub fn run(untwist: Command, output: &mut Output) -> Result<(), Failure> {
    let page = page(untwist).map_err(Error::io(message!("io-write-output")))?;
    output.print(|| json!({ "page": page }), |_| page.trim_end().to_owned());
    Ok(())
}

fn page(untwist: Command) -> io::Result<String> {
    let mut untwist = untwist.disable_help_subcommand(true);
    untwist.build();
    let (whole, mut page) = (Man::new(untwist.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    Roff::new().control("SH", ["DESCRIPTION"]).to_writer(&mut page)?;
    notes(&untwist).to_writer(&mut page)?;
    for command in untwist.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let title = format!("untwist {}", command.get_name());
        Roff::new().control("SH", [&*title]).text([roman(about)]).to_writer(&mut page)?;
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        page.extend(String::from_utf8_lossy(&options).replace(".SH ", ".SS ").bytes());
        notes(command).to_writer(&mut page)?;
    }
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// A command's examples and notes, with their lines as they are.
fn notes(command: &Command) -> Roff {
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []);
    for line in command.get_after_help().map(ToString::to_string).unwrap_or_default().lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []);
    roff
}
