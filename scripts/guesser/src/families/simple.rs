//! The list of the families that need no other.

use super::{
    beatty, bits, combinations, factors, fibonacci, golden, halving, linear, parameter, periodic,
    powers, quotients, residues,
};
use crate::fit::Family;

/// Families of one rule, from simple to complex.
pub(crate) const SIMPLE: &[Family] = &[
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
