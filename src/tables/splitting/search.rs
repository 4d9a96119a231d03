//! Whether a value is an option, by trying every move.

use super::takes::{rests, Takes};
use crate::tables::vector::window;

/// The splits that are tried between two branches.
const STRIDE: usize = 256;

/// Holds the first values in reverse, so that both parts of a split are read forwards.
#[derive(Clone, Debug, Default)]
pub struct Search {
    reversed: Vec<u16>,
}

impl Search {
    /// Whether a move in the next heap is worth `value`. Each take must leave a stride of splits.
    #[inline(always)]
    pub fn finds(&mut self, takes: &Takes, values: &[u16], value: u16, steps: &mut usize) -> bool {
        let heap = values.len();
        if self.reversed.len() <= heap / 2 {
            self.reversed = values[1..].iter().rev().copied().collect();
        }
        // Small parts come first: they have the most varied values.
        for tried in (0..heap / 2).step_by(STRIDE) {
            for take in &takes.leaving_two {
                let rest = heap - take;
                let part = (tried + STRIDE).min(takes.half(rest as u64) as usize);
                let smaller: &[u16; STRIDE] = window(&self.reversed, self.reversed.len() - part);
                let larger: &[u16; STRIDE] = window(values, rest - part);
                *steps += STRIDE / 16;
                // The least difference, unlike an early exit, compiles to vector instructions.
                let mut least = u16::MAX;
                for index in 0..STRIDE {
                    least = least.min(smaller[index] ^ larger[index] ^ value);
                }
                if least == 0 {
                    return true;
                }
            }
        }
        rests(&takes.leaving_one, heap).any(|rest| values[rest] == value)
    }
}
