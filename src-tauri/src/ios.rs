//! What iOS needs, and Tauri has no setting for.

#![expect(unsafe_code, reason = "these are calls to Objective-C")]

use std::path::Path;

use objc2::msg_send;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSNumber, NSString, NSURL, NSURLIsExcludedFromBackupKey};
use tauri::webview::PlatformWebview;

/// The page keeps clear of the safe area itself. If iOS did so too, a band would be left below it.
pub fn fill_the_screen(webview: PlatformWebview) {
    const NEVER: isize = 2;
    // SAFETY: this is a live `WKWebView` on the main thread, and has these methods since iOS 11.
    unsafe {
        let scroll_view: *mut AnyObject =
            msg_send![webview.inner().cast::<AnyObject>(), scrollView];
        let () = msg_send![scroll_view, setContentInsetAdjustmentBehavior: NEVER];
    }
}

/// Nothing is to leave the device, but iOS copies an app's data to iCloud unless it is told not to.
pub fn keep_out_of_icloud(folder: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let url = NSURL::fileURLWithPath(&NSString::from_str(&folder.to_string_lossy()));
    let yes = NSNumber::new_bool(true);
    // SAFETY: the key is a constant of Foundation, and takes a boolean number.
    unsafe { url.setResourceValue_forKey_error(Some(&yes), NSURLIsExcludedFromBackupKey) }
        .map_err(|error| std::io::Error::other(error.to_string()))
}
