//! Storage in a folder, written so that nothing is lost, even to a kill.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Durability, FileInfo, Lock, Storage};

const PARTIAL_SUFFIX: &str = ".partial";
/// Where files cannot be locked, a partial file this old was left by a process that died.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// A folder, which is made when something is first written.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at a path.
    pub fn new(path: PathBuf) -> Folder {
        Folder(path)
    }

    fn open_to_write(&self, name: &Path, options: &OpenOptions) -> io::Result<File> {
        let path = self.path_of(name);
        fs::create_dir_all(folder_and_name(&path).0)?;
        options.open(path)
    }
}

impl Storage for Folder {
    fn path_of(&self, name: &Path) -> PathBuf {
        self.0.join(name)
    }

    fn info(&self, name: &Path) -> Option<FileInfo> {
        let metadata = fs::symlink_metadata(self.path_of(name)).ok()?;
        let metadata = fs::metadata(self.path_of(name)).unwrap_or(metadata);
        let modified = metadata.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH);
        Some(FileInfo { bytes: metadata.len(), modified: modified.unwrap_or_default() })
    }

    fn open(&self, name: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let file = File::open(self.path_of(name))?;
        let bytes = file.metadata()?.len();
        Ok((Box::new(file), bytes))
    }

    /// Windows could neither replace nor delete a file that is mapped.
    #[cfg(unix)]
    fn map(&self, name: &Path) -> Option<Box<dyn super::Mapping>> {
        Some(Box::new(super::mapped::Mapped::open(&self.path_of(name)).ok()?))
    }

    fn replace(&self, name: &Path, parts: &[&[u8]], durability: Durability) -> io::Result<()> {
        replace(&self.path_of(name), |file| {
            parts.iter().try_for_each(|part| file.write_all(part))?;
            if durability == Durability::Lasting { file.sync_all() } else { Ok(()) }
        })
    }

    fn create_new(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.open_to_write(name, File::options().write(true).create_new(true))?.write_all(bytes)
    }

    fn append(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.open_to_write(name, File::options().append(true).create(true))?;
        file.write_all(bytes)?;
        if file.metadata()?.is_file() { file.sync_data() } else { Ok(()) }
    }

    fn truncate(&self, name: &Path, bytes: u64) -> io::Result<()> {
        self.open_to_write(name, File::options().write(true))?.set_len(bytes)
    }

    fn rename(&self, name: &Path, new_name: &Path) -> io::Result<()> {
        fs::rename(self.path_of(name), self.path_of(new_name))
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.tidy(name);
        match fs::remove_file(self.path_of(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// Where nothing can be locked, as on a read-only disk, everyone gets the name.
    fn lock(&self, name: &Path, waits: bool) -> Option<Lock> {
        // Windows cannot lock a file that is open only for appending.
        let options = File::options().read(true).write(true).create(true).truncate(false).clone();
        let file = self.open_to_write(name, &options).ok();
        let attempt = |file: &File| {
            if waits { file.lock().map_err(TryLockError::Error) } else { file.try_lock() }
        };
        let is_taken = matches!(file.as_ref().map(attempt), Some(Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Box::new(file) as Lock)
    }

    fn tidy(&self, name: &Path) {
        remove_abandoned(&self.path_of(name));
    }
}

/// Writes under a name of its own and then renames, so readers and other writers see all or nothing.
fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let (folder, name) = folder_and_name(path);
    fs::create_dir_all(folder)?;
    remove_abandoned(path);
    let mut partial = loop {
        let partial =
            tempfile::Builder::new().prefix(&name).suffix(PARTIAL_SUFFIX).tempfile_in(folder)?;
        // The lock shows that its writer lives. Until it is held, another process may tidy it away.
        if partial.as_file().lock().is_err() || partial.path().try_exists()? {
            break partial;
        }
    };
    write(partial.as_file_mut())?;
    partial.persist(path)?;
    Ok(())
}

/// Deletes what calls of [`replace`] have left in processes that died.
fn remove_abandoned(path: &Path) {
    let (folder, prefix) = folder_and_name(path);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(&prefix) && name.ends_with(PARTIAL_SUFFIX) {
            // Only tidiness is at stake.
            let _ = remove_if_abandoned(&entry.path());
        }
    }
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let partial = File::open(path)?;
    let is_abandoned = match partial.try_lock() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => {
            partial.metadata()?.modified()?.elapsed().is_ok_and(|age| age >= ABANDONED_AFTER)
        }
    };
    if is_abandoned { fs::remove_file(path) } else { Ok(()) }
}

fn folder_and_name(path: &Path) -> (&Path, String) {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    (path.parent().unwrap_or(Path::new(".")), name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_one_holder_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let take = || Folder::new(folder.path().into()).lock(Path::new("play.lock"), false);
        let held = take().unwrap();
        assert!(take().is_none());
        drop(held);
        assert!(take().is_some());
    }

    #[test]
    fn a_file_that_is_being_written_outlasts_another_writer_of_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("optimal.table");
        fs::write(folder.path().join("optimalABCDEF.partial"), "from a dead process").unwrap();
        replace(&path, |slow| {
            replace(&path, |quick| quick.write_all(b"quick"))?;
            slow.write_all(b"slow")
        })
        .unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"slow");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
