//! The characters that a picture in text is made of.

use crate::ink::{Ink, Rgb};

/// One character of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// What to print.
    pub character: char,
    /// Its colour, or `None` for that of ordinary text.
    pub colour: Option<Rgb>,
}

pub(super) type Line = Vec<Glyph>;

impl Glyph {
    pub(super) const BLANK: Self = Self::plain(' ');

    pub(super) const fn plain(character: char) -> Self {
        let colour = None;
        Self { character, colour }
    }

    pub(super) fn inked(character: char, ink: Ink) -> Self {
        let colour = Some(ink.colour);
        Self { character, colour }
    }
}
