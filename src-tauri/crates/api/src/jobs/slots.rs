//! One job of each name at a time.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use untwist_engine::Cancel;

#[derive(Default)]
pub(crate) struct Slots(Mutex<HashMap<String, Cancel>>);

impl Slots {
    /// Cancels the job of this name, and gives the flag for the next.
    pub fn replace(&self, name: String) -> Cancel {
        let (mut jobs, next) =
            (self.0.lock().unwrap_or_else(PoisonError::into_inner), Cancel::default());
        jobs.insert(name, next.clone()).inspect(Cancel::cancel);
        next
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use untwist_engine::cube::Size;
    use untwist_engine::{Engine, Error, SolveOptions};

    use super::Slots;

    #[test]
    fn a_new_job_cancels_the_search_that_it_replaces() {
        let (engine, slots) = (Engine::new(None), Slots::default());
        let cube = engine.scramble(Size::Three, 1, 0).unwrap().cube;
        let options = SolveOptions { time: Some(Duration::MAX), ..SolveOptions::default() };
        let (start, mut successor) = (|| slots.replace("solve".into()), None);
        let result = engine.solve(&cube, &options, &start(), &mut |_| successor = Some(start()));
        assert!(matches!(result, Err(Error::Cancelled)));
        assert!(!successor.unwrap().is_cancelled());
    }
}
