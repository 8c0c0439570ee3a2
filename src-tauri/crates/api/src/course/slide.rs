//! One screen of a chapter, as the page gets it.

use std::mem::discriminant;
use std::ops::Range;

use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{Move, Stickers};
use untwist_engine::methods;
use untwist_engine::words::{self, message};

use super::Action;
use crate::{Chunk, Colours, Marks, Message, Motion, Picture, Step};

/// All that is said, shown and offered at one place.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Slide {
    /// The chapter and its part.
    pub(super) title: Message,
    /// How much of the chapter is done, in percent.
    pub(super) progress: u32,
    /// What has come of the last action.
    pub(super) remark: Option<Message>,
    /// What leads up to the heading.
    words: Vec<Message>,
    /// The one thing to do or to know.
    heading: Message,
    /// How the cube is held.
    pub(super) hold: Option<Message>,
    picture: Option<Picture>,
    pub(super) cube: Option<SlideCube>,
    moves: Option<SlideMoves>,
    /// A tap on one is `Answer`, with its place.
    pub(super) answers: Vec<SlideAnswer>,
    primary: Option<SlideButton>,
    others: Vec<SlideButton>,
    /// What few will want, beside the picture.
    aside: Option<SlideButton>,
    pub(super) celebrates: bool,
    /// Whether the chapter is finished.
    pub(super) is_over: bool,
}

/// The cube in space.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub(super) struct SlideCube {
    /// As it is before the turns.
    colours: Colours,
    turns: Vec<Step>,
    /// Whether those are an example, which comes after the marks. Otherwise they have just been made.
    is_example: bool,
    marks: Option<Marks>,
    /// The move to make.
    motion: Option<Motion>,
}

/// The moves of a step, written out.
#[derive(Serialize, Type)]
struct SlideMoves {
    algorithm: Option<Message>,
    chunks: Vec<Chunk>,
    /// Those from the first of these up to the second are being made.
    current: [u32; 2],
}

/// Something that may be answered.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub(super) struct SlideAnswer {
    label: Message,
    is_wrong: bool,
}

/// A button.
#[derive(Serialize, Type)]
struct SlideButton {
    label: Message,
    action: Action,
}

impl SlideAnswer {
    pub fn new(label: words::Message, is_wrong: bool) -> SlideAnswer {
        SlideAnswer { label: label.into(), is_wrong }
    }
}

impl SlideCube {
    pub fn new(colours: &Stickers, turns: &[Move], marks: Option<methods::Marks>) -> SlideCube {
        let (turns, marks) = (Step::along(colours, turns), marks.map(Into::into));
        SlideCube { colours: colours.into(), turns, is_example: false, marks, motion: None }
    }

    pub fn for_example(self) -> SlideCube {
        SlideCube { is_example: true, ..self }
    }

    pub fn pointing(self, motion: Motion) -> SlideCube {
        SlideCube { motion: Some(motion), ..self }
    }
}

impl Slide {
    pub(super) fn new(heading: words::Message) -> Slide {
        Slide {
            title: message!("course-recall").into(),
            progress: 0,
            remark: None,
            words: Vec::new(),
            heading: heading.into(),
            hold: None,
            picture: None,
            cube: None,
            moves: None,
            answers: Vec::new(),
            primary: None,
            others: Vec::new(),
            aside: None,
            celebrates: false,
            is_over: false,
        }
    }

    pub(super) fn saying(mut self, words: impl Into<Option<words::Message>>) -> Slide {
        self.words.extend(words.into().map(Message::from));
        self
    }

    pub(super) fn with_picture(self, picture: methods::Picture) -> Slide {
        Slide { picture: Some(picture.into()), ..self }
    }

    pub(super) fn with_moves(
        self,
        algorithm: Option<words::Message>,
        chunks: &[methods::Chunk],
        current: Range<usize>,
    ) -> Slide {
        let (chunks, current) =
            (chunks.iter().map(Chunk::from).collect(), [current.start as u32, current.end as u32]);
        Slide {
            moves: Some(SlideMoves { algorithm: algorithm.map(Into::into), chunks, current }),
            ..self
        }
    }

    pub(super) fn hide_moves_to_come(&mut self) {
        if let Some(SlideMoves { chunks, current: [made, _], .. }) = &mut self.moves {
            chunks
                .iter_mut()
                .flat_map(|chunk| &mut chunk.moves)
                .skip(*made as usize)
                .for_each(|it| *it = "?".into());
        }
    }

    pub(super) fn offering(self, label: &'static str, action: Action) -> Slide {
        Slide { primary: Some(SlideButton { label: message!(label).into(), action }), ..self }
    }

    pub(super) fn besides(mut self, label: &'static str, action: Action) -> Slide {
        self.others.push(SlideButton { label: message!(label).into(), action });
        self
    }

    pub(super) fn with_aside(self, label: &'static str, action: Action) -> Slide {
        Slide { aside: Some(SlideButton { label: message!(label).into(), action }), ..self }
    }

    pub(super) fn offers(&self, action: &Action) -> bool {
        let has = |wanted: &Action| {
            let mut all = self.primary.iter().chain(&self.others).chain(&self.aside);
            all.any(|offer| discriminant(&offer.action) == discriminant(wanted))
        };
        match action {
            Action::Answer(at) => self.answers.get(*at as usize).is_some_and(|it| !it.is_wrong),
            Action::Show(_) => has(&Action::Scan),
            Action::Scan | Action::Tap | Action::Leave => false,
            other => has(other),
        }
    }
}
