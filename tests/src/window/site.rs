//! A plain static host for the web app: in a subfolder, and with no special headers.

use std::collections::HashMap;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use tokio::sync::oneshot;

use crate::workspace_root;

pub struct Site {
    pub address: String,
    /// The server stops when this is dropped.
    _running: oneshot::Sender<()>,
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
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/some/folder/", listener.local_addr().unwrap());
        let ((_running, stopped), state) = (oneshot::channel(), Arc::<Mutex<State>>::default());
        let accepting = accept(listener, folder, state.clone());
        std::thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
            runtime.spawn(accepting);
            runtime.block_on(stopped).ok()
        });
        Site { address, _running, state }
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

async fn accept(listener: TcpListener, folder: PathBuf, state: Arc<Mutex<State>>) {
    listener.set_nonblocking(true).unwrap();
    let listener = tokio::net::TcpListener::from_std(listener).unwrap();
    while let Ok((stream, _)) = listener.accept().await {
        let (folder, state) = (folder.clone(), state.clone());
        let respond = service_fn(move |request: Request<_>| {
            let name = request.uri().path().strip_prefix("/some/folder/");
            let path =
                name.map(|name| folder.join(if name.is_empty() { "index.html" } else { name }));
            let found = path.and_then(|path| state.lock().unwrap().read(&path));
            std::future::ready(
                found.map_or(Response::builder().status(404).body(Full::default()), Ok),
            )
        });
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), respond));
    }
}

impl State {
    fn read(&mut self, path: &Path) -> Option<Response<Full<Bytes>>> {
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
        let mut response = Response::builder().header("content-type", kind);
        if let Some(packed) = self.packed.get(path) {
            (response, bytes) = (response.header("content-encoding", "gzip"), packed.clone());
        }
        response.body(bytes.into()).ok()
    }
}
