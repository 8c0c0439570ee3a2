//! What a user keeps between starts: JSON files that are versioned, and written all or nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Error;

/// Something with a file of its own.
pub trait Stored: Default + Serialize + DeserializeOwned {
    /// The file's name, without its extension.
    const NAME: &str;
    /// Goes up with any change that an older release could not read.
    const VERSION: u32;
}

/// A folder of such files.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// The store in a folder, which is made when something is first saved.
    pub fn new(folder: PathBuf) -> Store {
        Store { folder }
    }

    /// What was saved, or the default. A file that is damaged or from a newer release is set aside,
    /// and then there is a message for the user too.
    pub fn load<T: Stored>(&self) -> Result<(T, Option<String>), Error> {
        let path = self.path::<T>();
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok((T::default(), None)),
            bytes => bytes.map_err(Error::io(format!("read {}", path.display())))?,
        };
        let file: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let why = match (file["version"].as_u64(), T::deserialize(&file["data"])) {
            (Some(version), Ok(data)) if version == u64::from(T::VERSION) => {
                return Ok((data, None));
            }
            (Some(version), _) if version > T::VERSION.into() => "from a newer Untwist",
            _ => "damaged",
        };
        let aside = create_new(&self.folder, &format!("{}-unread", T::NAME), "json", &bytes)?;
        fs::remove_file(&path).map_err(Error::io(format!("set {} aside", path.display())))?;
        Ok((
            T::default(),
            Some(format!(
                "The saved {} file is {why}. It has been kept as {}.",
                T::NAME,
                aside.display()
            )),
        ))
    }

    /// Replaces what was saved. A crash leaves either the old file or the new one.
    pub fn save<T: Stored>(&self, data: &T) -> Result<(), Error> {
        let save = || -> io::Result<()> {
            fs::create_dir_all(&self.folder)?;
            let mut partial = tempfile::NamedTempFile::new_in(&self.folder)?;
            partial
                .write_all(json!({ "version": T::VERSION, "data": data }).to_string().as_bytes())?;
            partial.as_file().sync_all()?;
            partial.persist(self.path::<T>())?;
            Ok(())
        };
        save().map_err(Error::io(format!("save {}", self.path::<T>().display())))
    }

    fn path<T: Stored>(&self) -> PathBuf {
        self.folder.join(T::NAME).with_extension("json")
    }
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
