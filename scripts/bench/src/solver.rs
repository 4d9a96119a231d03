//! The generic Grundy solver, beside the memoised recursion that contestants write.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;

use snippets::io::with_stack;
use snippets::solve::{GrundyMoves, GrundySolver};

use crate::frame::{Bench, Row};

/// Rules with 10^6 positions, all reached from the start.
trait Game {
    type Position: Copy + Debug + Eq + Hash + Send;
    const NAME: &str;
    const WORK: &str;
    const START: Self::Position;

    fn moves(position: Self::Position, visit: impl FnMut(Self::Position));
    fn index(position: &Self::Position) -> usize;
}

struct Heap;

impl Game for Heap {
    type Position = usize;
    const NAME: &str = "heap";
    const WORK: &str = "take 1, 3 or 4: 10^6 positions";
    const START: usize = 999_999;

    fn moves(heap: usize, visit: impl FnMut(usize)) {
        [1, 3, 4]
            .into_iter()
            .filter_map(|take| heap.checked_sub(take))
            .for_each(visit);
    }

    fn index(&heap: &usize) -> usize {
        heap
    }
}

struct Board;

impl Game for Board {
    type Position = (usize, usize);
    const NAME: &str = "board";
    const WORK: &str = "a queen that steps 1 to 3: 1000 x 1000 positions";
    const START: (usize, usize) = (999, 999);

    fn moves((x, y): (usize, usize), mut visit: impl FnMut((usize, usize))) {
        for step in 1..4 {
            for (left, down) in [(step, 0), (0, step), (step, step)] {
                if left <= x && down <= y {
                    visit((x - left, y - down));
                }
            }
        }
    }

    fn index(&(x, y): &(usize, usize)) -> usize {
        x * 1000 + y
    }
}

pub fn generic_solver(bench: &mut Bench) {
    rows::<Heap>(bench);
    rows::<Board>(bench);
}

fn rows<G: Game>(bench: &mut Bench) {
    let rules = |&position: &G::Position, moves: &mut GrundyMoves<G::Position>| {
        G::moves(position, |next| moves.to(next));
    };
    let theirs = || with_stack(1 << 30, || recurse::<G>(G::START, &mut HashMap::new()));
    let (name, work) = (&format!("solver/{}", G::NAME), G::WORK);
    let peer = "recursion with `HashMap` and `HashSet`";
    let hashed = || GrundySolver::new(rules).grundy(G::START).0;
    if bench
        .compare(&Row { name, work, peer }, hashed, theirs)
        .is_some()
    {
        // The rows time one query. The values behind it are compared here.
        let (mut memo, mut solver) = (HashMap::new(), GrundySolver::new(rules));
        with_stack(1 << 30, || recurse::<G>(G::START, &mut memo));
        let agree = memo
            .iter()
            .all(|(position, &value)| solver.grundy(position).0 == value);
        assert!(agree, "{name}: the tables differ");
    }

    let (name, work) = (&format!("{name}/dense"), "the same, on a dense table");
    let dense = || {
        GrundySolver::new(rules)
            .dense(1_000_000, G::index)
            .grundy(G::START)
            .0
    };
    bench.compare(&Row { name, work, peer }, dense, theirs);
}

fn recurse<G: Game>(position: G::Position, memo: &mut HashMap<G::Position, u64>) -> u64 {
    if let Some(&value) = memo.get(&position) {
        return value;
    }
    let mut seen = HashSet::new();
    G::moves(position, |next| {
        seen.insert(recurse::<G>(next, memo));
    });
    let value = (0..).take_while(|value| seen.contains(value)).count() as u64;
    memo.insert(position, value);
    value
}
