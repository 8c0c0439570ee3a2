//! The Solve page, from its stickers to its first step.

use untwist_engine::cube::Colour;

use super::{Page, eventually};

impl Page {
    /// The colour initials of the stickers in view, with `.` for a blank.
    pub async fn stickers(&self) -> String {
        let body = "return [...document.querySelectorAll('[data-sticker]')]
            .sort((a, b) => a.dataset.sticker - b.dataset.sticker)
            .map((sticker) => (sticker.dataset.colour ?? '.')[0].toUpperCase()).join('')";
        self.script(body, &[]).await.as_str().unwrap().to_owned()
    }

    pub async fn wait_for_stickers(&self, expected: &str) {
        eventually(async || self.stickers().await, |stickers| stickers == expected).await;
    }

    /// Taps these positions in, a colour at a time.
    pub async fn tap_in(&self, stickers: &str, positions: impl Iterator<Item = usize> + Clone) {
        for colour in Colour::ALL.map(Colour::name) {
            self.click(&format!("[data-brush={colour}]")).await;
            for at in
                positions.clone().filter(|&at| stickers[at..=at].eq_ignore_ascii_case(&colour[..1]))
            {
                self.click(&format!("[data-sticker='{at}']")).await;
            }
        }
    }

    /// Taps in whichever of these positions are blank when their turn comes.
    pub async fn tap_in_blanks(&self, stickers: &str, positions: impl Iterator<Item = usize>) {
        for at in positions {
            if self.texts(&format!("[data-sticker='{at}'][data-colour]")).await.is_empty() {
                let colour = Colour::from_initial(stickers.as_bytes()[at].into()).unwrap().name();
                self.click(&format!("[data-brush={colour}]")).await;
                self.click(&format!("[data-sticker='{at}']")).await;
                let painted = format!("[data-sticker='{at}'][data-colour={colour}]");
                eventually(async || self.texts(&painted).await, |found| !found.is_empty()).await;
            }
        }
    }

    /// Waits until the answer has stopped shortening, and gives its words.
    pub async fn wait_for_answer(&self) -> String {
        self.wait_for_text("[data-testid=summary][data-settled=true]", " ").await
    }

    /// The moves of that answer.
    pub async fn solution(&self) -> String {
        self.wait_for_answer().await;
        self.unfold("control-more").await;
        self.wait_for_text("[data-testid=solution]", " ").await
    }

    /// The same, once the net shows these stickers.
    pub async fn solution_of(&self, stickers: &str) -> String {
        self.wait_for_stickers(stickers).await;
        self.solution().await
    }

    /// From the answer to its first move.
    pub async fn start_following(&self) {
        self.wait_for_answer().await;
        self.press("solve-start").await;
        self.pass_holding().await;
    }

    /// Goes past the step that says how to hold the cube, and gives its words.
    pub async fn pass_holding(&self) -> String {
        let words = self.wait_for_text("[data-testid=holding]", " ").await;
        self.keys(&[], " ").await;
        eventually(async || self.texts("[data-testid=holding]").await, Vec::is_empty).await;
        words
    }

    /// The moves that are being followed, from the list of steps.
    pub async fn steps(&self) -> Vec<String> {
        self.pause_between_presses().await;
        self.click("[data-testid=progress]").await;
        let listed = async || self.texts("dialog li .notation").await;
        eventually(listed, |moves| !moves.is_empty()).await
    }
}
