//! A picture in the units of its data.

use crate::axis::Axis;
use crate::ink::Ink;

/// Something to draw, as [`svg`](Self::svg) or as [`text`](Self::text).
#[derive(Clone, Debug)]
pub struct Picture {
    /// The first line.
    pub title: String,
    pub(crate) notes: Vec<String>,
    pub(crate) panels: Vec<Panel>,
}

/// A pair of axes, and what lies between them.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub caption: Option<String>,
    pub is_square: bool,
    pub x: Axis,
    pub y: Axis,
    /// Later ones cover earlier ones.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub mark: Mark,
    pub ink: Ink,
    /// Its entry in the legend.
    pub label: String,
}

/// A place in a panel, measured from the origins of its axes.
pub(crate) type Point = (f64, f64);

#[derive(Clone, Debug)]
pub(crate) enum Mark {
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
    pub(crate) fn new(mark: Mark, ink: Ink, label: impl Into<String>) -> Self {
        let label = label.into();
        Self { mark, ink, label }
    }
}

impl Panel {
    pub(crate) fn is_map(&self) -> bool {
        let is_cells = |layer: &Layer| matches!(layer.mark, Mark::Cells(_));
        self.layers.iter().any(is_cells)
    }
}
