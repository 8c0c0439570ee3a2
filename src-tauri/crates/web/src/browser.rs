//! A worker as the engine's platform. Its side in TypeScript is `ui/src/backend/web/worker.ts`.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use untwist_engine::Error;
use untwist_engine::platform::{Durability, FileInfo, Lock, Memory, Platform, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn tell(event: &str);
    fn now() -> f64;
    fn random() -> u64;
    fn gigabytes() -> f64;
    fn size(path: &str) -> Option<u32>;
    fn modified(path: &str) -> f64;
    #[wasm_bindgen(catch)]
    fn read(path: &str, from: u32, into: &mut [u8]) -> Result<usize, JsValue>;
    fn write(path: &str, bytes: &[u8], appends: bool);
    #[wasm_bindgen(js_name = writeTable)]
    fn write_table(path: &str, header: &[u8], table: &[u8]);
    fn remove(path: &str);
    fn claim(path: &str) -> bool;
    #[wasm_bindgen(js_name = wasHeld)]
    fn was_held(path: &str) -> bool;
}

/// A table is read in pieces, since each is copied on its way.
const MOST_BYTES_PER_READ: usize = 4 << 20;

pub struct Browser;

impl Platform for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now() / 1e3)
    }

    fn random_seed(&self) -> Result<u64, Error> {
        Ok(random())
    }

    /// WebAssembly can address no more than 4 GiB, and a browser ends a tab that takes much.
    fn memory(&self) -> Memory {
        Memory { bytes: (gigabytes().min(4.0) * f64::from(1 << 30)) as u64, is_scarce: true }
    }

    fn is_slow_to_build(&self) -> bool {
        true
    }

    fn cache(&self) -> Option<&dyn Storage> {
        Some(&Files("cache"))
    }
}

/// One folder of the worker's copy of the files. The page stores what is written to it.
#[derive(Debug)]
pub struct Files(pub &'static str);

impl Files {
    fn path(&self, name: &Path) -> String {
        format!("{}/{}", self.0, name.display())
    }

    fn contents(&self, name: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(name)?.0.read_to_end(&mut bytes).map(|_| bytes)
    }
}

impl Storage for Files {
    fn path_of(&self, name: &Path) -> PathBuf {
        name.into()
    }

    fn info(&self, name: &Path) -> Option<FileInfo> {
        let path = self.path(name);
        Some(FileInfo {
            bytes: size(&path)?.into(),
            modified: Duration::from_millis(modified(&path) as u64),
        })
    }

    fn open(&self, name: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let bytes = self.info(name).ok_or(ErrorKind::NotFound)?.bytes;
        Ok((Box::new(Reader { path: self.path(name), from: 0 }), bytes))
    }

    fn replace(&self, name: &Path, parts: &[&[u8]], durability: Durability) -> io::Result<()> {
        match (durability, parts) {
            // Joining them here would double the memory, which never shrinks again.
            (Durability::Cached, [header, table]) => write_table(&self.path(name), header, table),
            _ => write(&self.path(name), &parts.concat(), false),
        }
        Ok(())
    }

    fn create_new(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.info(name) {
            Some(_) => Err(ErrorKind::AlreadyExists.into()),
            None => self.replace(name, &[bytes], Durability::Lasting),
        }
    }

    fn append(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        write(&self.path(name), bytes, true);
        Ok(())
    }

    fn truncate(&self, name: &Path, bytes: u64) -> io::Result<()> {
        let mut contents = self.contents(name)?;
        contents.truncate(bytes as usize);
        self.replace(name, &[&contents], Durability::Lasting)
    }

    fn rename(&self, name: &Path, new_name: &Path) -> io::Result<()> {
        self.replace(new_name, &[&self.contents(name)?], Durability::Lasting)?;
        self.remove(name)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        remove(&self.path(name));
        Ok(())
    }

    /// A worker cannot wait. If another tab comes between, the page asks again instead.
    fn lock(&self, name: &Path, waits: bool) -> Option<Lock> {
        (waits || claim(&self.path(name))).then(|| Box::new(()) as Lock)
    }

    fn was_held(&self, name: &Path) -> bool {
        was_held(&self.path(name))
    }
}

struct Reader {
    path: String,
    from: u32,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(MOST_BYTES_PER_READ);
        let count =
            read(&self.path, self.from, &mut buffer[..most]).map_err(|_| ErrorKind::Other)?;
        self.from += count as u32;
        Ok(count)
    }
}
