//! Any table.

use data::Table;

use super::error::PlotError;
use super::map;
use crate::picture::Picture;

impl Picture {
    /// Values against one argument, with their period if they seem to have one; a map for two
    /// arguments; and for three, a map for each of the first values of the last. Of lists, it shows
    /// the longest that it can.
    pub fn of_table(table: &Table) -> Result<Self, PlotError> {
        match table.arity() {
            0 => {
                let longest = (1..=3).rev().find_map(|length| table.of_length(length));
                Self::of_table(&longest.ok_or(PlotError::Arity(table.row(0).arguments.len()))?)
            }
            1 => Ok(Self::of_sequence(table, None)),
            2 | 3 => Ok(map::picture(table)),
            arity => Err(PlotError::Arity(arity)),
        }
    }
}
