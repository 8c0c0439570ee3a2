//! Writing files so that nothing is lost, even to a kill.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Error;

const PARTIAL_SUFFIX: &str = ".partial";
/// A partial file this old was left by a process that died.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Writes under a name of its own and then renames, so readers and other writers see all or nothing.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let (folder, name) = folder_and_name(path);
    fs::create_dir_all(folder)?;
    remove_partials(path, ABANDONED_AFTER);
    let mut partial =
        tempfile::Builder::new().prefix(&name).suffix(PARTIAL_SUFFIX).tempfile_in(folder)?;
    write(partial.as_file_mut())?;
    partial.persist(path)?;
    Ok(())
}

/// Deletes what unfinished calls of [`replace`] have left.
pub(crate) fn remove_partials(path: &Path, older_than: Duration) {
    let (folder, prefix) = folder_and_name(path);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        let is_old = modified.is_ok_and(|time| time.elapsed().unwrap_or_default() >= older_than);
        if name.starts_with(&prefix) && name.ends_with(PARTIAL_SUFFIX) && is_old {
            // Only tidiness is at stake.
            let _ = fs::remove_file(entry.path());
        }
    }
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
