//! What the interface can ask for.

pub mod analysis;
pub mod editor;
pub mod layout;
pub mod neighbours;
pub mod play;
pub mod solve;
pub mod tables;

use std::num::NonZeroUsize;

use untwist_engine::Error;

/// Runs work where it holds up neither the window nor other commands. A panic becomes an error.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Error::Internal(error.to_string()))?
}

/// The threads for work in the background, which leave the window a core of its own.
fn all_cores_but_one() -> NonZeroUsize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN)
}
