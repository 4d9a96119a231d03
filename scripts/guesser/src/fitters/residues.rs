//! Several arguments, of which only the residues matter: a value for each combination of them.

use crate::expr::Expr;
use crate::fit::Fit;

const MAX_MODULUS: i128 = 16;

/// The most combinations.
const MAX_CELLS: i128 = 256;

pub(crate) fn propose(fit: &Fit) -> Vec<Expr> {
    let arguments = fit.arguments();
    if fit.index.is_some() || arguments.is_empty() {
        return Vec::new();
    }
    let cell = |moduli: Vec<i128>| {
        let digits = arguments.iter().zip(moduli);
        digits.fold(Expr::Const(0), |high, (x, modulus)| match high {
            Expr::Const(_) => x.clone() % modulus,
            _ => high * modulus + x.clone() % modulus,
        })
    };
    let moduli = 1..=MAX_MODULUS;
    let choices: Vec<_> = match arguments.len() {
        2 => (moduli
            .clone()
            .flat_map(|p| moduli.clone().map(move |q| vec![p, q])))
        .skip(1)
        .collect(),
        count => moduli.skip(1).map(|modulus| vec![modulus; count]).collect(),
    };
    let is_small = |moduli: &Vec<i128>| moduli.iter().product::<i128>() <= MAX_CELLS;
    let formulas = choices
        .into_iter()
        .filter(is_small)
        .flat_map(|moduli| fit.through_finite([cell(moduli)]));
    formulas.take(2).collect()
}
