//! Pictures of games and tables.
//!
//! Each file in `subjects/` describes a [`Picture`] in the units of its data, and each medium in
//! `draw/` fits that to its own resolution, so the size of the output is bounded.
//!
//! ```
//! use {data::Table, pictures::Picture};
//! let table = Table::from_sequence((0..1000).map(|n| n % 7)).unwrap();
//! assert!(Picture::of_table(&table)?.svg().contains("period 7"));
//! # Ok::<(), pictures::PlotError>(())
//! ```

mod axis;
mod draw;
mod ink;
mod picture;
mod subjects;

pub use draw::{Glyph, is_picture};
pub use ink::Rgb;
pub use picture::Picture;
pub use subjects::{PlotError, Scope};
