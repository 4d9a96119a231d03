//! Colours that colour-blind readers can tell apart, each with a character for plain text.

/// Red, green and blue.
pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink {
    pub colour: Rgb,
    pub glyph: char,
}

const fn ink(colour: u32, glyph: char) -> Ink {
    let [_, colour @ ..] = colour.to_be_bytes();
    Ink { colour, glyph }
}

// The hues are Okabe and Ito's.
pub(super) const BLUE: Ink = ink(0x0072b2, '•');
pub(super) const GREEN: Ink = ink(0x009e73, '•');
pub(super) const GREY: Ink = ink(0x8c8c8c, '•');
/// Beside green, where `GREY` would look the same to some.
pub(super) const PALE: Ink = ink(0xc8c8c8, '•');
pub(super) const BLACK: Ink = ink(0x000000, '•');
const ORANGE: Ink = ink(0xe69f00, '•');
const PINK: Ink = ink(0xcc79a7, '•');
const SKY: Ink = ink(0x56b4e9, '•');

/// Losing positions, in every picture.
pub(super) const LOSS: Ink = ink(0xd55e00, '█');

/// For things with no order. Neighbours differ in lightness too.
pub(super) const KINDS: [Ink; 5] = [BLUE, ORANGE, GREEN, PINK, SKY];

/// For rising values: one hue, ever darker.
pub(super) const RAMP: [Ink; 6] = [
    ink(0xe3eef8, '.'),
    ink(0xb9d6ec, ':'),
    ink(0x84b7dc, '+'),
    ink(0x4f94c8, '░'),
    ink(0x256baa, '▒'),
    ink(0x0d427f, '▓'),
];
