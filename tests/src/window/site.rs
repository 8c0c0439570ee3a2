//! A plain static host for the web app: in a subfolder, and with no special headers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};

use tiny_http::{Header, Response, Server};

use crate::workspace_root;

pub struct Site {
    pub address: String,
    server: Arc<Server>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    /// Every file that has been sent.
    pub sent: Vec<PathBuf>,
    /// Nothing is sent meanwhile.
    pub is_down: bool,
    /// The app counts as a new release, whose page has another title.
    pub is_updated: bool,
    /// The files that are sent with gzip, as a real host would. They are packed beforehand.
    packed: HashMap<PathBuf, Vec<u8>>,
}

impl Site {
    pub fn of_app() -> Site {
        Site::serve(workspace_root().join("target/web"))
    }

    pub fn serve(folder: PathBuf) -> Site {
        let (server, state) =
            (Arc::new(Server::http("127.0.0.1:0").unwrap()), Arc::<Mutex<State>>::default());
        let site = Site {
            address: format!("http://{}/some/folder/", server.server_addr()),
            server: server.clone(),
            state: state.clone(),
        };
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let name = request.url().split('?').next().unwrap().strip_prefix("/some/folder/");
                let path =
                    name.map(|name| folder.join(if name.is_empty() { "index.html" } else { name }));
                let found = path.and_then(|path| state.lock().unwrap().read(&path));
                let _ =
                    request.respond(found.unwrap_or(Response::from_data([]).with_status_code(404)));
            }
        });
        site
    }

    /// The app's site, with its scripts, styles and module compressed.
    pub fn compressing() -> Site {
        let (site, assets) = (Site::of_app(), workspace_root().join("target/web/assets"));
        for path in std::fs::read_dir(assets).unwrap().flatten().map(|file| file.path()) {
            let packed = Command::new("gzip").arg("-c").arg(&path).output().unwrap().stdout;
            site.state().packed.insert(path, packed);
        }
        site
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

impl State {
    fn read(&mut self, path: &Path) -> Option<Response<std::io::Cursor<Vec<u8>>>> {
        let mut bytes = std::fs::read(path).ok().filter(|_| !self.is_down)?;
        if self.is_updated && (path.ends_with("sw.js") || path.ends_with("index.html")) {
            let text = String::from_utf8(bytes).unwrap();
            bytes = text
                .replace("revision:\"", "revision:\"2")
                .replace("</title>", " 2</title>")
                .into();
        }
        self.sent.push(path.into());
        let kind = match path.extension()?.to_str()? {
            "html" => "text/html",
            "css" => "text/css",
            "js" => "text/javascript",
            "svg" => "image/svg+xml",
            _ => "application/octet-stream",
        };
        let header = |name, value| Header::from_bytes(name, value).unwrap();
        let response = match self.packed.get(path) {
            Some(packed) => {
                Response::from_data(&packed[..]).with_header(header("content-encoding", "gzip"))
            }
            None => Response::from_data(bytes),
        };
        Some(response.with_header(header("content-type", kind)))
    }
}
