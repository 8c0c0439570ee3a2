//! What the interface can ask for.

pub mod analysis;
pub mod editor;
pub mod layout;
pub mod neighbours;
pub mod play;
pub mod solve;

use untwist_engine::Error;

/// Runs work where it holds up neither the window nor other commands. A panic becomes an error.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Error::Internal(error.to_string()))?
}
