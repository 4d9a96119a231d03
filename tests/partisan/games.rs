//! Each game against rules that are written again here on plain text, with no parts or formulas.

use std::fmt::Debug;
use std::hash::Hash;

use itertools::{iproduct, Itertools};
use snippets::game::Flow;
use snippets::games::hackenbush_rgb::{Colour, Edge, RgbHackenbush};
use snippets::games::{clobber, cutcake, domineering, hackenbush_rgb, toads_and_frogs};
use snippets::math::random::Rng;
use snippets::partisan::{Budget, PartisanGame, Value, ValueTable};
use snippets::solve::CanonicalSolver;
use snippets::Side;

use crate::read;
use crate::tree::SIDES;

const PLENTY: u64 = u64::MAX;

type Rows = Vec<String>;

/// Holds the moves, the value and the winning moves of each of `starts` to `rules`.
fn check<G: PartisanGame + Clone, P: Clone + Debug + Hash + Eq>(
    game: G,
    starts: impl IntoIterator<Item = P>,
    rules: impl Fn(Side, &P) -> Vec<P>,
    position: impl Fn(&P) -> G::Position,
) {
    let mut table = ValueTable::new(game.clone());
    let mut plain = CanonicalSolver::new(|from: &P, moves| {
        for side in SIDES {
            rules(side, from)
                .into_iter()
                .for_each(|next| moves.to(side, next));
        }
    });
    for start in starts {
        let (at, budget) = (position(&start), &mut Budget::unlimited());
        assert_eq!(
            table.value(&at, budget),
            Ok(plain.value(&start)),
            "{start:?}"
        );
        for mover in SIDES {
            let mut listed = Vec::new();
            _ = game.moves(mover, &at, |next| {
                listed.push(next);
                Flow::Continue(())
            });
            let expected = rules(mover, &start).iter().map(&position).sorted();
            itertools::assert_equal(listed.into_iter().sorted(), expected);
            let winning = table.winning_moves(mover, &at, budget).unwrap();
            let expected = plain.winning_moves(mover, &start).into_iter();
            let expected = expected.map(|found| position(&found.parts[0])).sorted();
            itertools::assert_equal(winning.into_iter().sorted(), expected);
        }
    }
}

fn random_boards(marks: &'static str, sizes: &[(usize, usize)]) -> Vec<Rows> {
    let (mut rng, marks) = (Rng::new(4), marks.chars().collect_vec());
    let mut row = |columns| (0..columns).map(|_| rng.pick(&marks)).collect();
    let board = |(_, &(rows, columns))| (0..rows).map(|_| row(columns)).collect();
    iproduct!(0..15, sizes).map(board).collect()
}

/// Each way to turn `before` into `after`, read along one of `ways`.
fn rewritten(rows: &Rows, ways: &[(isize, isize)], before: &str, after: &str) -> Vec<Rows> {
    let rewrite = |(row, column, &(down, right)): (usize, usize, &(isize, isize))| {
        let mut next = rows.clone();
        for (step, (old, new)) in (0..).zip(before.chars().zip(after.chars())) {
            let line = next.get_mut(row.checked_add_signed(step * down)?)?;
            let at = column.checked_add_signed(step * right)?;
            (line.chars().nth(at)? == old)
                .then(|| line.replace_range(at..=at, &new.to_string()))?;
        }
        Some(next)
    };
    iproduct!(0..rows.len(), 0..rows[0].len(), ways)
        .filter_map(rewrite)
        .collect()
}

#[test]
fn domineering_follows_its_rules() {
    check(
        domineering::Domineering,
        random_boards("...#", &[(1, 7), (6, 1), (3, 4), (4, 4), (2, 7)]),
        |mover, rows| rewritten(rows, &[mover.pick((1, 0), (0, 1))], "..", "##"),
        |rows| domineering::board(rows).unwrap(),
    );
}

#[test]
fn clobber_follows_its_rules() {
    let ways = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    check(
        clobber::Clobber,
        random_boards("xxoo.", &[(1, 9), (5, 1), (2, 4), (3, 3)]),
        |mover, rows| rewritten(rows, &ways, mover.pick("xo", "ox"), mover.pick(".x", ".o")),
        |rows| clobber::board(rows).unwrap(),
    );
}

#[test]
fn toads_and_frogs_follows_its_rules() {
    let rules = |mover: Side, rows: &Rows| {
        let changes = mover.pick(
            [("T.", ".T"), ("TF.", ".FT")],
            [(".F", "F."), (".TF", "FT.")],
        );
        changes
            .map(|(before, after)| rewritten(rows, &[(0, 1)], before, after))
            .concat()
    };
    let blocked = [
        vec!["T.TTFF.F"],
        vec![".FTT", "FFT."],
        vec!["T.FT", "TFF."],
        vec![".TTF", "F..F"],
    ];
    let blocked = blocked.map(|rows| rows.into_iter().map(String::from).collect());
    let boards = random_boards("TF.", &[(1, 1), (1, 7), (1, 10), (2, 5), (3, 3)]);
    check(
        toads_and_frogs::ToadsAndFrogs,
        boards.into_iter().chain(blocked),
        rules,
        |rows| toads_and_frogs::board(rows).unwrap(),
    );
}

#[test]
fn hackenbush_follows_its_rules() {
    let standing = |edges: Vec<Edge>| {
        let mut reached = vec![0];
        for _ in &edges {
            for &(a, b, _) in &edges {
                if reached.contains(&a) != reached.contains(&b) {
                    reached.extend([a, b]);
                }
            }
        }
        edges
            .into_iter()
            .filter(|edge| reached.contains(&edge.0))
            .collect_vec()
    };
    let rules = |mover: Side, edges: &Vec<Edge>| {
        let barred = mover.pick(Colour::Red, Colour::Blue);
        let cut = |at: usize| standing([&edges[..at], &edges[at + 1..]].concat());
        edges
            .iter()
            .positions(|edge| edge.2 != barred)
            .map(cut)
            .collect()
    };
    let mut rng = Rng::new(5);
    let bush = |round: usize| {
        let colours = &[Colour::Green, Colour::Blue, Colour::Red]
            [[0..3, 1..3, 0..1, 0..3][round % 4].clone()];
        let edge = |top: usize| {
            let top = if rng.chance(0.75) {
                top
            } else {
                rng.range(0..=top)
            };
            (
                7 * rng.range(top.saturating_sub(3)..=top),
                7 * top,
                rng.pick(colours),
            )
        };
        standing((1..=round % 11).map(edge).collect())
    };
    check(RgbHackenbush, (0..600).map(bush), rules, Vec::clone);
}

#[test]
fn cutcake_follows_its_rules_and_lists_a_best_cut_first() {
    let mut plain = CanonicalSolver::new(|&(rows, columns): &(u64, u64), moves| {
        (1..columns).for_each(|at| moves.split(Side::Left, [(rows, at), (rows, columns - at)]));
        (1..rows).for_each(|at| moves.split(Side::Right, [(at, columns), (rows - at, columns)]));
    });
    for cake in iproduct!(1..36, 1..36) {
        assert_eq!(Value::from(cutcake::value(cake) as i64), plain.value(cake));
        for mover in SIDES {
            let mut gains = Vec::new();
            _ = cutcake::Cutcake.moves(mover, &vec![cake], |next| {
                gains.push(next.into_iter().map(cutcake::value).sum::<i128>() * mover.pick(1, -1));
                Flow::Continue(())
            });
            assert_eq!(gains.len() as u64, mover.pick(cake.1, cake.0) / 2);
            if plain.value(cake).outcome(mover).is_win() {
                assert_eq!(gains.first(), gains.iter().max(), "{cake:?}");
            }
        }
    }
}

#[test]
fn domineering_has_the_values_that_cgt_computes() {
    for (rows, columns, value, temperature, mean) in [
        (2, 2, "{1|-1}", "1", "0"),
        (3, 3, "{1|-1}", "1", "0"),
        (2, 3, "{2|-1/2}", "5/4", "3/4"),
        (2, 4, "{{2|0}|0}", "0", "0"),
        (2, 5, "1/2", "-1/2", "1/2"),
        (2, 8, "{{{{4|2}|2}|0}|{-1/2|-2}}", "9/8", "-1/8"),
        (3, 4, "-3/2", "-1/2", "-3/2"),
        (3, 6, "{-1|-7/2}", "5/4", "-9/4"),
        (4, 5, "1", "-1", "1"),
        (2, 13, "0", "-1", "0"),
    ] {
        let board = domineering::board(&vec![".".repeat(columns); rows]).unwrap();
        let found = domineering::value(board, PLENTY).unwrap();
        let texts = [
            found.to_string(),
            found.temperature().to_string(),
            found.mean().to_string(),
        ];
        assert_eq!(texts, [value, temperature, mean]);
    }
}

#[test]
fn positions_from_the_books_have_their_values() {
    for (rows, value) in [(".# ..", "*"), ("#... .... .... ....", "{1*|-1*}")] {
        let board = domineering::board(&rows.split(' ').collect_vec()).unwrap();
        assert_eq!(domineering::value(board, PLENTY), Ok(read(value)));
    }
    for (row, value) in [
        ("T.F", "*"),
        ("T..F", "0"),
        ("TT.F", "{1/2|0}"),
        ("TTT..FFF", "+-1/8"),
    ] {
        let board = toads_and_frogs::board(&[row]).unwrap();
        assert_eq!(toads_and_frogs::value(board, PLENTY), Ok(read(value)));
    }
    for (stalk, value) in [
        ("LRLRRLLR".to_owned(), "77/128"),
        ("L".repeat(5000) + "R", "9999/2"),
    ] {
        let colour = |mark| {
            if mark == 'L' {
                Colour::Blue
            } else {
                Colour::Red
            }
        };
        let edges = stalk
            .char_indices()
            .map(|(at, mark)| (at, at + 1, colour(mark)));
        assert_eq!(
            hackenbush_rgb::value(&edges.collect_vec(), PLENTY),
            Ok(read(value))
        );
    }
}

#[test]
fn boards_of_the_largest_size_work_to_their_last_square() {
    let row = format!("{}..", "#".repeat(125));
    let column = row.chars().map(String::from).collect_vec();
    for (rows, value) in [(vec![row], -1), (column, 1)] {
        let board = domineering::board(&rows).unwrap();
        assert_eq!(domineering::value(board, PLENTY), Ok(value.into()));
        assert_eq!(domineering::rows(board), rows);
    }
    let board = toads_and_frogs::board(&[format!("T{}", ".".repeat(126))]).unwrap();
    assert_eq!(toads_and_frogs::value(board, PLENTY), Ok(126.into()));
    assert!(domineering::board(&[".".repeat(128)]).is_err());
}
