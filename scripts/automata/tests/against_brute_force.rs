//! The automata against brute force, on random statements.
//!
//! A statement is made twice from the same dice: as a formula, and as a closure that shares no code with it.

use std::rc::Rc;

use automata::{
    Assignment, Budget, Decider, Formula, Function, GaveUp, Grid, Numeration, Ranges, Recursion,
    Term, Var,
};
use fastrand::Rng;

type Direct<T> = Rc<dyn Fn(&[i128]) -> T>;

struct Dice {
    rng: Rng,
    has_bits: bool,
}

impl Dice {
    fn term(&mut self, vars: &[Var], depth: u32) -> (Term, Direct<i128>) {
        if depth == 0 {
            let (index, factor, constant) = (
                self.rng.usize(..vars.len()),
                self.rng.i128(-1..=2),
                self.rng.i128(-3..=5),
            );
            let constant = if self.rng.u8(..20) == 0 {
                constant * 23
            } else {
                constant
            };
            return (
                Term::from(vars[index]) * factor + constant,
                Rc::new(move |x| x[index] * factor + constant),
            );
        }
        let ((a, f), (b, g)) = (self.term(vars, depth - 1), self.term(vars, 0));
        let by = self.rng.i128(1..=4);
        let unary = |function: Function, direct: fn(u64) -> u64| -> (Term, Direct<i128>) {
            let f = f.clone();
            (
                function.at(&[a]),
                Rc::new(move |x| direct(f(x).max(0) as u64).into()),
            )
        };
        let binary = |function: Function, direct: fn(i128, i128) -> i128| -> (Term, Direct<i128>) {
            let (f, g) = (f.clone(), g.clone());
            (
                function.at(&[a, b]),
                Rc::new(move |x| direct(f(x).max(0), g(x).max(0))),
            )
        };
        match self.rng.u8(..if self.has_bits { 15 } else { 8 }) {
            0 => (a + b, Rc::new(move |x| f(x) + g(x))),
            1 => (a - b, Rc::new(move |x| f(x) - g(x))),
            2 => (a.min(b), Rc::new(move |x| f(x).min(g(x)))),
            3 => (a.max(b), Rc::new(move |x| f(x).max(g(x)))),
            4 => (a.quotient(by), Rc::new(move |x| f(x).max(0) / by)),
            5 => (a.residue(by), Rc::new(move |x| f(x).rem_euclid(by))),
            6 => {
                let (test, holds) = self.formula(vars, 0);
                (
                    test.choose(a, b),
                    Rc::new(move |x| if holds(x) { f(x) } else { g(x) }),
                )
            }
            7 => unary(Function::lookup(vec![3, 0, 7, 1]), |i| {
                *[3, 0, 7, 1].get(i as usize).unwrap_or(&0)
            }),
            8 => binary(Function::and(), |a, b| a & b),
            9 => binary(Function::or(), |a, b| a | b),
            10 => binary(Function::xor(), |a, b| a ^ b),
            11 => unary(Function::trailing_zeros(), |n| n.trailing_zeros().into()),
            12 => unary(Function::ones(), |n| n.count_ones().into()),
            13 => unary(Function::bit_length(), |n| (64 - n.leading_zeros()).into()),
            _ => unary(Function::lowest_bit(), |n| n & n.wrapping_neg()),
        }
    }

    fn formula(&mut self, vars: &[Var], depth: u32) -> (Formula, Direct<bool>) {
        if depth == 0 {
            let depth = self.rng.u32(..if self.has_bits { 3 } else { 2 });
            let ((a, f), (b, g)) = (self.term(vars, depth), self.term(vars, 0));
            return match self.rng.bool() {
                true => (a.equals(b), Rc::new(move |x| f(x) == g(x))),
                false => (a.at_most(b), Rc::new(move |x| f(x) <= g(x))),
            };
        }
        if vars.len() < 3 && self.rng.bool() {
            // The hidden number may be longer than the others.
            let (hidden, index) = (Var::fresh(), self.rng.usize(..vars.len()));
            let (body, holds) = self.formula(&[vars, &[hidden]].concat(), depth - 1);
            let is_near = Term::from(hidden).at_most(Term::from(vars[index]) + 9);
            let direct = move |x: &[i128]| (0..=x[index] + 9).any(|y| holds(&[x, &[y]].concat()));
            return ((is_near & body).for_some([hidden]), Rc::new(direct));
        }
        let ((p, f), (q, g)) = (self.formula(vars, depth - 1), self.formula(vars, depth - 1));
        match self.rng.u8(..3) {
            0 => (p & q, Rc::new(move |x| f(x) && g(x))),
            1 => (p | q, Rc::new(move |x| f(x) || g(x))),
            _ => (!p, Rc::new(move |x| !f(x))),
        }
    }
}

fn rounds(usual: u64) -> u64 {
    usual
        * if std::env::var_os("NIMKIT_FULL_SWEEP").is_some() {
            4
        } else {
            1
        }
}

const LAST: u64 = 9;

/// In the order of a table.
fn points() -> Vec<[u64; 2]> {
    let mut points = Vec::from_iter((0..=LAST).flat_map(|a| (0..=LAST).map(move |b| [a, b])));
    points.sort_by_key(|&[a, b]| a.max(b));
    points
}

fn check_statement(numeration: Numeration, seed: u64) -> Result<(), GaveUp> {
    let has_bits = numeration == Numeration::BINARY;
    let mut dice = Dice {
        rng: Rng::with_seed(seed),
        has_bits,
    };
    let vars = Var::several(2);
    let (formula, holds) = dice.formula(&vars, seed as u32 % 4);
    let budget = Budget::new(20_000_000);
    let (mut decider, mut at) = (Decider::new(numeration, &budget), Assignment::new(&budget));
    let truth = |point: &[u64; 2]| holds(&point.map(i128::from));
    let least = decider.least(formula, &[(vars[0], LAST), (vars[1], LAST)])?;
    assert_eq!(
        least,
        points().into_iter().find(truth).map(Vec::from),
        "{numeration}, seed {seed}"
    );
    let far = [dice.rng.u64(..150), dice.rng.u64(..150)];
    for point in points()
        .into_iter()
        .skip(seed as usize % 7)
        .step_by(7)
        .chain([far])
    {
        let is_here =
            Formula::all([0, 1].map(|i| Term::from(vars[i]).equals(i128::from(point[i]))));
        let bounds = [(vars[0], u64::MAX), (vars[1], u64::MAX)];
        assert_eq!(
            decider.is_possible(formula & is_here, &bounds)?,
            truth(&point),
            "{numeration}, seed {seed} at {point:?}"
        );
        at.set_all(&vars, &point);
        assert_eq!(
            at.holds(formula)?,
            truth(&point),
            "seed {seed} at {point:?}"
        );
    }
    Ok(())
}

#[test]
fn random_statements_are_decided_as_brute_force_does() {
    let numerations = [
        (Numeration::BINARY, 150),
        (Numeration::base(3), 30),
        (Numeration::ZECKENDORF, 50),
        (Numeration::PELL, 20),
        (Numeration::recurrent(2, 2), 10),
        (Numeration::recurrent(3, 1), 10),
    ];
    for (numeration, usual) in numerations {
        let decided = (0..rounds(usual))
            .filter(|&seed| check_statement(numeration, seed).is_ok())
            .count();
        assert!(
            decided as u64 * 2 > rounds(usual),
            "{numeration}: only {decided} decided"
        );
    }
}

#[test]
fn sums_of_large_numbers_are_exact_in_every_numeration() {
    let mut rng = Rng::with_seed(1);
    for numeration in [
        Numeration::BINARY,
        Numeration::base(10),
        Numeration::ZECKENDORF,
        Numeration::PELL,
        Numeration::recurrent(3, 2),
    ] {
        let budget = Budget::new(u64::MAX);
        let mut decider = Decider::new(numeration, &budget);
        let (x, y, a, b) = (
            Var::fresh(),
            Var::fresh(),
            rng.u64(..1 << 61),
            rng.u64(..1 << 61),
        );
        let sum = Term::from(x).equals(i128::from(a))
            & Term::from(y).equals(Term::from(x) * 2 + i128::from(b));
        assert_eq!(
            decider.least(sum, &[(y, u64::MAX)]),
            Ok(Some(vec![2 * a + b])),
            "{numeration}"
        );
        assert_eq!(
            decider.least(sum, &[(y, 2 * a + b - 1)]),
            Ok(None),
            "{numeration}"
        );
    }
}

#[test]
fn ranges_hold_every_value() {
    for seed in 0..rounds(300) {
        let mut dice = Dice {
            rng: Rng::with_seed(seed),
            has_bits: true,
        };
        let vars = Var::several(2);
        let ((term, value), (assumed, holds)) =
            (dice.term(&vars, 2), dice.formula(&vars, seed as u32 % 2));
        let mut ranges = Ranges::default();
        vars.iter().for_each(|&var| ranges.limit(var, LAST.into()));
        ranges.assume(assumed);
        let range = ranges.of(term);
        for point in points()
            .iter()
            .map(|point| point.map(i128::from))
            .filter(|point| holds(point))
        {
            assert!(
                (range.low.unwrap()..=range.high.unwrap()).contains(&value(&point)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_relation_lists_each_partner_once() {
    for seed in 0..rounds(20) {
        let mut dice = Dice {
            rng: Rng::with_seed(seed),
            has_bits: false,
        };
        let vars = Var::several(4);
        let (formula, holds) = dice.formula(&vars, 1);
        let budget = Budget::new(u64::MAX);
        let relation = Decider::new(Numeration::BINARY, &budget)
            .relation(formula, &vars[2..], &vars[..2])
            .unwrap();
        let mut listed = Vec::new();
        relation
            .each_partner(&[5, 2], &[LAST, LAST], &budget, &mut |first| {
                listed.push([first[0], first[1]]);
            })
            .unwrap();
        listed.sort_by_key(|&[a, b]| (a.max(b), a, b));
        let wanted = points()
            .into_iter()
            .filter(|&[a, b]| holds(&[5, 2, a.into(), b.into()]));
        assert_eq!(listed, Vec::from_iter(wanted), "seed {seed}");
    }
}

#[test]
fn wythoffs_pairs_are_learned_in_zeckendorf_digits() {
    let lower = |n: u128| (n + (5 * n * n).isqrt()) / 2;
    let is_pair = |a: u128, b: u128| u64::from(a.min(b) == lower(a.abs_diff(b)));
    let grid = Grid::tabulate(2, 144, |x| Ok::<_, ()>(is_pair(x[0].into(), x[1].into()))).unwrap();
    let budget = Budget::new(u64::MAX);
    assert_eq!(grid.learn(Numeration::PELL, &budget), Ok(None));
    let machine = grid
        .learn(Numeration::ZECKENDORF, &budget)
        .unwrap()
        .unwrap();
    let n = 10_u128.pow(17);
    assert_eq!(
        [0, 1].map(|more| machine.at(&[lower(n) + more, lower(n) + n + more])),
        [1, 0]
    );
}

#[test]
fn a_recursion_is_solved_only_if_it_has_an_automaton() {
    let (parameter, budget) = (Var::fresh(), Budget::new(100_000_000));
    let n = Term::from(parameter);
    let half = Function::itself().at(&[n.quotient(2)]);
    let recursive = |body| {
        Function::recursive(Recursion {
            parameter,
            least: 1,
            body,
        })
        .at(&[n])
    };
    let mut decider = Decider::new(Numeration::BINARY, &budget);
    let parity = recursive(n.residue(2).equals(1).choose(0.into(), -half + 1));
    let differs = n.at_least(1) & !parity.equals(Function::trailing_zeros().at(&[n]).residue(2));
    assert_eq!(
        decider.is_possible(differs, &[(parameter, u64::MAX)]),
        Ok(false)
    );
    let odd_part = recursive(n.residue(2).equals(1).choose(n, half));
    assert_eq!(
        decider.is_possible(odd_part.equals(n), &[]),
        Err(GaveUp::NotAutomatic)
    );
}

#[test]
fn a_huge_automaton_is_given_up() {
    let (budget, n) = (Budget::new(u64::MAX), Term::from(Var::fresh()));
    let both = n.residue(9973).equals(1) & n.residue(9967).equals(2);
    assert_eq!(
        Decider::new(Numeration::BINARY, &budget).is_possible(both, &[]),
        Err(GaveUp::TooLarge)
    );
}
