use untwist_tests::window::Phone;

#[tokio::test]
async fn a_file_reaches_the_reader_as_its_bytes() {
    let (phone, file) = (Phone::open().await, tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, b"Session;Time (ms)\nCaf\xE9;14200\nCaf\xE9;9500").unwrap();
    phone.go_to("timer-page").await;
    phone.press("timer-options").await;
    phone.choose_files(&[file.path().display().to_string()]).await;
    phone.wait_for_text("dialog", "2 solves have been added").await;
    phone.press("control-close").await;
    phone.wait_for_text("main select", "Café").await;
}
