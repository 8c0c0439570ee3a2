//! Serves the interface to a browser, and answers it with the shell's own commands.

use std::convert::Infallible;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use serde_json::{Value, json};
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{self, MockRuntime};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};
use untwist_api::Api;
use untwist_engine::Engine;
use untwist_engine::platform::Folder;
use untwist_shell::Closing;
use untwist_tests::workspace_root;

#[derive(Clone)]
struct Bridge {
    window: WebviewWindow<MockRuntime>,
    /// All that has been sent on any channel.
    messages: Arc<Mutex<Vec<Value>>>,
}

/// Gives the address of the page. The server lasts as long as the test.
pub async fn serve(data: &Path) -> String {
    let messages: Arc<Mutex<Vec<Value>>> = Arc::default();
    let sent = messages.clone();
    let app = test::mock_builder()
        .manage(Arc::new(Api::new(Engine::new(None), Arc::new(Folder::new(data.into())), None)))
        .manage(Closing::default())
        .invoke_handler(untwist_shell::commands().invoke_handler())
        .channel_interceptor(move |_, CallbackFn(id), index, body| {
            let message: Value = body.clone().deserialize().unwrap();
            sent.lock().unwrap().push(json!({ "id": id, "index": index, "message": message }));
            true
        })
        .build(test::mock_context(test::noop_assets()))
        .unwrap();
    let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build().unwrap();
    let bridge = Bridge { window, messages };

    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}/", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (bridge, stream) = (bridge.clone(), hyper_util::rt::TokioIo::new(stream));
            let service = hyper::service::service_fn(move |request| bridge.clone().answer(request));
            tokio::spawn(
                hyper::server::conn::http1::Builder::new().serve_connection(stream, service),
            );
        }
    });
    address
}

impl Bridge {
    async fn answer(self, request: Request<Incoming>) -> Result<Response<Full<Bytes>>, Infallible> {
        let path = request.uri().path()[1..].to_owned();
        let (status, kind, body) = match path.split_once('/') {
            Some(("invoke", command)) => {
                let body = request.into_body().collect().await.unwrap().to_bytes();
                let answer =
                    self.invoke(command.into(), serde_json::from_slice(&body).unwrap()).await;
                let status = if answer.is_ok() { 200 } else { 400 };
                (
                    status,
                    "application/json",
                    answer.unwrap_or_else(|error| error).to_string().into(),
                )
            }
            Some(("messages", seen)) => {
                let progress = || self.messages.lock().unwrap()[seen.parse().unwrap()..].to_vec();
                while progress().is_empty() {
                    tokio::time::sleep(Duration::from_millis(10)).await;
                }
                (200, "application/json", json!(progress()).to_string().into())
            }
            _ => file(&path),
        };
        Ok(Response::builder()
            .status(status)
            .header("content-type", kind)
            .body(body.into())
            .unwrap())
    }

    async fn invoke(self, cmd: String, arguments: Value) -> Result<Value, Value> {
        let request = InvokeRequest {
            cmd,
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: "tauri://localhost".parse().unwrap(),
            body: InvokeBody::Json(arguments),
            headers: Default::default(),
            invoke_key: test::INVOKE_KEY.into(),
        };
        let answer =
            tokio::task::spawn_blocking(move || test::get_ipc_response(&self.window, request));
        answer.await.unwrap().map(|body| body.deserialize().unwrap())
    }
}

fn file(path: &str) -> (u16, &'static str, Vec<u8>) {
    let read = |path: &str| std::fs::read(workspace_root().join("ui").join(path));
    if path.is_empty() {
        let [page, script] = ["dist/index.html", "probes/bridge.js"]
            .map(|path| String::from_utf8(read(path).unwrap()).unwrap());
        return (
            200,
            "text/html",
            page.replace("</title>", &format!("</title><script>{{{script}}}</script>")).into(),
        );
    }
    let kind = if path.ends_with(".css") { "text/css" } else { "text/javascript" };
    read(&format!("dist/{path}")).map_or((404, kind, Vec::new()), |bytes| (200, kind, bytes))
}
