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
mod subjects;

use axis::Axis;
pub use draw::svg::is_picture;
pub use draw::text::Glyph;
use ink::Ink;
pub use ink::Rgb;
pub use subjects::{PlotError, Scope};

/// Something to draw, as [`svg`](Self::svg) or as [`text`](Self::text).
#[derive(Clone, Debug)]
pub struct Picture {
    /// The first line.
    pub title: String,
    notes: Vec<String>,
    panels: Vec<Panel>,
}

/// A pair of axes, and what lies between them.
#[derive(Clone, Debug)]
struct Panel {
    caption: Option<String>,
    is_square: bool,
    x: Axis,
    y: Axis,
    /// Later ones cover earlier ones.
    layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
struct Layer {
    mark: Mark,
    ink: Ink,
    /// Its entry in the legend.
    label: String,
}

/// A place in a panel, measured from the origins of its axes.
type Point = (f64, f64);

#[derive(Clone, Debug)]
enum Mark {
    Dots(Vec<Point>),
    /// Dots that are few, and must stand out from a line.
    Rings(Vec<Point>),
    /// The squares of a map.
    Cells(Vec<Point>),
    Lines(Vec<[Point; 2]>),
    /// Thin lines that help to read the rest. Text has no room for them.
    Guides(Vec<[Point; 2]>),
    /// A stretch of the x axis, with a short name.
    Span {
        from: f64,
        to: f64,
        name: String,
    },
}

impl Layer {
    fn new(mark: Mark, ink: Ink, label: impl Into<String>) -> Self {
        let label = label.into();
        Self { mark, ink, label }
    }
}

impl Panel {
    fn is_map(&self) -> bool {
        let is_cells = |layer: &Layer| matches!(layer.mark, Mark::Cells(_));
        self.layers.iter().any(is_cells)
    }
}
