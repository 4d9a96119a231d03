//! From the numbers of an axis to places along a length.

use crate::axis::Axis;

/// Lays an axis along a length, on which each whole number has an equal share.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    low: f64,
    /// The length of a share.
    pub unit: f64,
    pub length: f64,
}

impl Scale {
    pub(super) fn new(axis: &Axis, length: f64) -> Self {
        Self {
            low: axis.low as f64,
            unit: length / axis.count(),
            length,
        }
    }

    /// Up to `most` cells of length 1, which each hold equally many numbers.
    pub(super) fn cells(axis: &Axis, most: usize) -> Self {
        let per_cell = (axis.count() / most as f64).ceil();
        Self {
            low: axis.low as f64,
            unit: per_cell.recip(),
            length: (axis.count() / per_cell).ceil(),
        }
    }

    pub(super) fn stretched(self, length: f64) -> Self {
        let unit = self.unit * length / self.length;
        Self {
            unit,
            length,
            ..self
        }
    }

    /// How far along the middle of a number's share lies.
    pub(super) fn at(self, coordinate: f64) -> f64 {
        (coordinate - self.low + 0.5) * self.unit
    }

    /// The piece of length 1 in which a coordinate lies.
    pub(super) fn index(self, coordinate: f64) -> usize {
        (self.at(coordinate) as usize).min(self.pieces() - 1)
    }

    pub(super) fn pieces(self) -> usize {
        self.length.ceil() as usize
    }
}
