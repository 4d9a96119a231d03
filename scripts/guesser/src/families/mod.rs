//! The families of formulas. To add one, write its file and name it in a list here.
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

use super::expr::Expr;
use super::fit::Fit;

/// Proposes formulas for some rows, or none if it does not apply.
pub(super) type Family = fn(&Fit) -> Vec<Expr>;

/// Families of one rule, from simple to complex.
pub(super) const SIMPLE: &[Family] = &[
    linear::propose,
    periodic::propose,
    bits::propose,
    powers::propose,
    factors::propose,
    halving::propose,
    fibonacci::propose,
    beatty::propose,
    combinations::propose,
    residues::propose,
    quotients::propose,
    parameter::propose,
    golden::propose,
];

/// Families that cut the table into parts, and fit a simple family to each.
pub(super) const COMPOUND: &[Family] = &[classes::propose, borders::propose];

/// The simple families whose pattern can start late, or be so long that it needs most of a table.
pub(super) const PERIODIC: &[Family] = &[linear::propose, periodic::propose];
