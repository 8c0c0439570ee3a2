//! A task that takes only the processor time that others leave.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::process::{Outcome, workspace_root};

pub struct Background {
    task: &'static str,
    child: Child,
    log: PathBuf,
}

impl Background {
    pub fn start(task: &'static str) -> Outcome<Background> {
        let log = workspace_root().join("target").join(task).with_extension("log");
        let file = File::create(&log)?;
        let mut command = Command::new("nice");
        command.args(["-n", "19"]).arg(std::env::current_exe()?).arg(task);
        let child = command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file).spawn()?;
        Ok(Background { task, child, log })
    }

    /// Waits for it, and shows what it has printed.
    pub fn finish(mut self) -> Outcome {
        let status = self.child.wait()?;
        eprint!("{}", fs::read_to_string(&self.log)?);
        if status.success() { Ok(()) } else { Err(format!("`{}` failed", self.task).into()) }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        // It has usually ended already.
        let _ = self.child.kill();
    }
}
