//! A window that opens while another is closing.

use std::io::{Read, Result};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fmt, thread, time};

use untwist_engine::platform::{Durability, FileInfo, Folder, Lock, Storage};

use crate::Window;
use crate::saving::{keeping, play};

/// A folder in which another window closes as soon as one of Play's files has been opened.
struct Shared(Folder, Mutex<Option<Window>>);

impl fmt::Debug for Shared {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

macro_rules! as_in_the_folder {
    ($($method:ident($($name:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        fn $method(&self, $($name: $kind),*) -> $result {
            self.0.$method($($name),*)
        }
    )*};
}

impl Storage for Shared {
    fn open(&self, name: &Path) -> Result<(Box<dyn Read + '_>, u64)> {
        let file = self.0.open(name);
        if let Some(other) = self.1.lock().unwrap().take_if(|_| name.file_stem().unwrap() == "play")
        {
            other.api.close();
        }
        file
    }

    as_in_the_folder! {
        path_of(name: &Path) -> PathBuf;
        info(name: &Path) -> Option<FileInfo>;
        replace(name: &Path, parts: &[&[u8]], durability: Durability) -> Result<()>;
        create_new(name: &Path, bytes: &[u8]) -> Result<()>;
        append(name: &Path, bytes: &[u8]) -> Result<()>;
        truncate(name: &Path, bytes: u64) -> Result<()>;
        rename(name: &Path, new_name: &Path) -> Result<()>;
        remove(name: &Path) -> Result<()>;
        lock(name: &Path, waits: bool) -> Option<Lock>;
    }
}

#[test]
fn a_copy_of_a_page_is_whole_though_its_journal_is_folded_in_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let first = Window::open(folder.path());
    first.save("play", play(0..2, 0)).unwrap();
    first.change("play", play([2], 0), keeping(0, 2)).unwrap();
    let second = Window::on(Shared(Folder::new(folder.path().into()), Mutex::new(Some(first))));
    assert!(!folder.path().join("play.journal").exists());
    assert_eq!(second.saved["play"], play(0..3, 0));
}

#[test]
fn a_closed_window_s_work_comes_back_before_its_process_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (Window::open(folder.path()), Window::open(folder.path()));
    first.save("play", play(0..2, 0)).unwrap();
    drop(first);
    // File times are coarse.
    thread::sleep(time::Duration::from_millis(50));
    second.save("play", play(5..7, 0)).unwrap();
    second.api.close();
    assert_eq!(Window::open(folder.path()).saved["play"], play(5..7, 0));
}
