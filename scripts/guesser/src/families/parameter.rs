//! Two arguments, of which one is a parameter of the rules: `n mod (k + 1)` and the like.

use crate::expr::{Expr, Op};
use crate::fit::Fit;

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let Some([a, b]) = fit.pair() else {
        return Vec::new();
    };
    let mut features = Vec::new();
    for (n, k) in [(&a, &b), (&b, &a)] {
        for modulus in [0, 1, 2].map(|more| k.clone() + more) {
            let residue = n.clone() % modulus.clone();
            features.extend([0, 1].map(|at| residue.clone().apply(Op::Equal, at)));
            features.extend([residue, n.clone() / modulus]);
        }
    }
    fit.through(features)
}
