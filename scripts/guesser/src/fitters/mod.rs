//! Formulas whose constants are too many or too large to enumerate, and are read off the rows.
//!
//! A fitter only proposes. Its formulas may miss early rows, which become exceptions, and the judge
//! checks each against the whole table.

mod beatty;
mod halving;
mod linear;
pub(crate) mod marks;
mod periodic;
mod polynomial;
pub(crate) mod residues;

use crate::expr::Expr;
use crate::fit::Fit;
use crate::parts;

/// Patterns that can start late, or be so long that they need most of a table.
pub(crate) fn periods(fit: &Fit) -> Vec<Expr> {
    [linear::propose(fit), periodic::propose(fit)].concat()
}

/// All the others.
pub(crate) fn others(fit: &Fit) -> Vec<Expr> {
    let explosive = fit.index.iter().flat_map(parts::explosive);
    [
        polynomial::propose(fit),
        halving::propose(fit),
        beatty::propose(fit),
        residues::propose(fit),
        fit.through(marks::features(fit)),
        fit.through(explosive),
    ]
    .concat()
}
