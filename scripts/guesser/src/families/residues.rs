//! Several arguments, of which only the residues matter: parities, XOR of residues, or any table.

use super::combinations::{combinations, folded};
use crate::expr::{Expr, Op};
use crate::fit::Fit;

pub(super) const MAX_MODULUS: i128 = 16;

/// The most entries in a table by residues.
const MAX_CELLS: i128 = 256;

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    if fit.index.is_some() {
        return Vec::new();
    }
    let arguments = fit.arguments();
    let mut features: Vec<_> = (2..=MAX_MODULUS)
        .flat_map(|m| modulo(&arguments, m))
        .collect();
    if let Some([a, b]) = fit.pair() {
        for (p, q) in unequal_moduli() {
            let (a, b) = (a.clone() % p, b.clone() % q);
            features.extend([a.clone() ^ b.clone(), a * q + b]);
        }
    }
    fit.through_finite(features)
}

pub(super) fn unequal_moduli() -> impl Iterator<Item = (i128, i128)> {
    let pairs = (1..=8).flat_map(|p| (1..=8).map(move |q| (p, q)));
    pairs.filter(|(p, q)| p != q)
}

/// Features that depend only on `arguments` modulo `modulus`.
pub(super) fn modulo(arguments: &[Expr], modulus: i128) -> Vec<Expr> {
    let residues: Vec<_> = arguments.iter().map(|x| x.clone() % modulus).collect();
    let mut features = combinations(&residues);
    features.push(folded(Op::Add, arguments.iter().cloned()) % modulus);
    if modulus.pow(arguments.len() as u32) <= MAX_CELLS {
        features.extend(
            residues
                .into_iter()
                .reduce(|high, low| high * modulus + low),
        );
    }
    features
}
