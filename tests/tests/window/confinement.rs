use std::io::ErrorKind;
use std::net::TcpListener;

use serde_json::json;
use untwist_tests::window::{App, eventually};

#[tokio::test]
async fn the_page_reaches_no_server_and_runs_no_stray_script() {
    let app = App::open().await;
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let address = json!(format!("http://{}/", server.local_addr().unwrap()));
    let attempts = "window.refused = new Set();
        addEventListener('securitypolicyviolation', (event) => refused.add(event.effectiveDirective.split('-')[0]));
        fetch(arguments[0]).catch(() => {});
        const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));
        add('img', { src: arguments[0] });
        add('link', { rel: 'stylesheet', href: arguments[0] });
        add('script', { textContent: 'window.ran = true' });";
    app.script(attempts, std::slice::from_ref(&address)).await;
    let refused = async || app.script("return [...refused].sort()", &[]).await;
    eventually(refused, |refused| *refused == json!(["connect", "img", "script", "style"])).await;

    app.script("location.href = arguments[0]", &[address]).await;
    app.paste("R U").await;
    assert_eq!(app.solution().await, "U' R'");
    assert_eq!(server.accept().map(drop).map_err(|error| error.kind()), Err(ErrorKind::WouldBlock));
    assert_eq!(app.script("return 'ran' in window", &[]).await, false);
}

#[tokio::test]
async fn the_page_may_use_no_plugin_but_for_the_clipboard() {
    let app = App::open().await;
    for command in [
        "clipboard-manager|write_image",
        "window|title",
        "app|version",
        "path|resolve_directory",
        "fs|read_file",
        "dialog|save",
    ] {
        let invoke = "return __TAURI_INTERNALS__.invoke(`plugin:${arguments[0]}`).catch(String)";
        let answer = app.script(invoke, &[json!(command)]).await.to_string();
        assert!(answer.contains("not allowed"), "{command}: {answer}");
    }
}
