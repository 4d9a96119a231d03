//! The families of formulas. To add one, write its file and name it in a list: in
//! `simple.rs`, or here if it is built on those.
//!
//! A family only proposes. Its formulas may miss early rows, which become exceptions, and the
//! search checks each against the whole table.

mod beatty;
mod bits;
mod borders;
mod classes;
mod combinations;
mod factors;
mod fibonacci;
mod golden;
mod halving;
mod linear;
mod parameter;
mod periodic;
mod powers;
mod quotients;
mod residues;
mod simple;

use crate::fit::Family;
pub(super) use simple::SIMPLE;

/// Families that cut the table into parts, and fit a simple family to each.
pub(super) const COMPOUND: &[Family] = &[classes::propose, borders::propose];

/// The simple families whose pattern can start late, or be so long that it needs most of a table.
pub(super) const PERIODIC: &[Family] = &[linear::propose, periodic::propose];
