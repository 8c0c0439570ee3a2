//! What the interface can ask for.

pub mod analysis;
pub mod closing;
pub mod editor;
pub mod layout;
pub mod neighbours;
pub mod play;
pub mod saved;
pub mod solve;
pub mod tables;

use untwist_engine::Error;

/// Runs work where it holds up neither the window nor other commands. A panic becomes an error.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Error::Internal(error.to_string()))?
}

/// Does a job in the background, and then tells how it ended, exactly once.
fn start_job<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    on_end: impl FnOnce(Result<T, Error>) + Send + 'static,
) {
    tauri::async_runtime::spawn(async move { on_end(in_background(work).await) });
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_panic_in_a_job_becomes_its_last_message_and_the_next_job_runs() {
        let run = |work: fn() -> Result<u8, Error>| {
            let (send, messages) = mpsc::channel();
            start_job(work, move |end| send.send(end.map_err(|error| error.to_string())).unwrap());
            messages.iter().collect::<Vec<_>>()
        };
        let [Err(message)] = &run(|| panic!("out of stickers"))[..] else { panic!("no failure") };
        assert!(message.starts_with("Untwist has a fault") && message.contains("out of stickers"));
        assert_eq!(run(|| Ok(7)), [Ok(7)]);
    }
}
