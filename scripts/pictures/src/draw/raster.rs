//! A grid of fixed size that any number of points fall into.

use super::scale::Scale;
use crate::picture::Point;

/// What was painted last on each piece of two scales.
pub(super) struct Raster<T> {
    scales: [Scale; 2],
    /// From the bottom row up.
    cells: Vec<Option<T>>,
}

impl<T: Copy> Raster<T> {
    pub(super) fn new(scales: [Scale; 2]) -> Self {
        let cells = vec![None; scales[0].pieces() * scales[1].pieces()];
        Self { scales, cells }
    }

    pub(super) fn paint(&mut self, points: &[Point], paint: T) {
        let [across, up] = self.scales;
        for &(x, y) in points {
            self.cells[up.index(y) * across.pieces() + across.index(x)] = Some(paint);
        }
    }

    pub(super) fn paint_line(&mut self, [from, to]: [Point; 2], paint: T) {
        let [across, up] = self.scales;
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let steps = (run.abs() * across.unit)
            .max(rise.abs() * up.unit)
            .ceil()
            .max(1.0);
        for step in 0..=steps as u32 {
            let part = f64::from(step) / steps;
            self.paint(&[(from.0 + run * part, from.1 + rise * part)], paint);
        }
    }

    /// From the bottom row up.
    pub(super) fn rows(&self) -> std::slice::Chunks<'_, Option<T>> {
        self.cells.chunks(self.scales[0].pieces())
    }
}
