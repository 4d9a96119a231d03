//! The two media: SVG and text.

mod canvas;
mod glyph;
mod layout;
mod raster;
mod scale;
mod svg;
mod svg_panel;
mod text;

pub use glyph::Glyph;
pub use svg::is_picture;
