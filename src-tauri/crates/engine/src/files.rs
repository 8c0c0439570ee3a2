//! Writing files so that nothing is lost, even to a kill.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Error;

const PARTIAL_SUFFIX: &str = ".partial";
/// Where files cannot be locked, a partial file this old was left by a process that died.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Writes under a name of its own and then renames, so readers and other writers see all or nothing.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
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
pub(crate) fn remove_abandoned(path: &Path) {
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

/// Moves a file that cannot be used to a name that is free. Gives that path.
pub(crate) fn set_aside(path: &Path) -> Result<PathBuf, Error> {
    let (folder, name) = folder_and_name(path);
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let aside = create_new(folder, &format!("{name}-unread"), &extension, b"")?;
    fs::rename(path, &aside).map_err(Error::io(format!("set {} aside", path.display())))?;
    Ok(aside)
}

/// Writes a file that replaces none: a name that is taken gets a number. Gives its path.
pub fn create_new(
    folder: &Path,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, Error> {
    let create = || -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        let mut path = folder.join(format!("{name}.{extension}"));
        for number in 2.. {
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    path = folder.join(format!("{name}-{number}.{extension}"));
                }
                file => return file?.write_all(bytes).map(|()| path),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    };
    create().map_err(Error::io(format!("write a file in {}", folder.display())))
}

fn folder_and_name(path: &Path) -> (&Path, String) {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    (path.parent().unwrap_or(Path::new(".")), name)
}

#[cfg(test)]
mod tests {
    use super::*;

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
