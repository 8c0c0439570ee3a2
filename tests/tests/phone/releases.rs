//! What a browser kept for each release.

use serde_json::json;
use untwist_tests::window::{Phone, Release, Site};

#[tokio::test]
async fn what_each_release_stored_opens_whole() {
    for release in Release::ALL {
        let phone = Phone::start(Site::of_app(), tempfile::tempdir().unwrap()).await;
        // A page of the site that does not start the app.
        phone.client.goto(&format!("{}sw.js", phone.site.address)).await.unwrap();
        phone.probe("writeStored", &[json!(release.files())]).await;
        let phone = phone.visit().await;
        release.assert_open_in(&phone).await;
        phone.wait_until_stored(r#"{"version":3"#).await;
        let stored = phone.stored().await;
        let names = Vec::from_iter(stored.as_object().unwrap().keys());
        assert!(names.iter().all(|name| !name.contains("unread")), "{names:?}");
    }
}
