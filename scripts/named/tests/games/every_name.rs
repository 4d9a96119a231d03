//! Every name's answers against brute force on its moves.

use std::collections::{BTreeSet, HashMap};

use named::games::{Game, GameError, Position, Score, Verdict, catalogue};
use snippets::{Grundy, Play};

use crate::{line, moves, reachable, read, starts};

#[test]
fn each_example_is_of_its_own_entry() {
    for entry in catalogue() {
        let game: Game = entry.example.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(game.entry().pattern, entry.pattern);
    }
}

#[test]
fn each_best_move_is_legal_leaves_the_opponent_lost_and_is_accepted_back() {
    for start in starts() {
        let mut solved = HashMap::new();
        for position in reachable(&start) {
            let best = position.best().unwrap();
            let legal = moves(&position);
            let expected = match best.score {
                Some(score) => moves_that_keep(&position, score),
                None => {
                    let after = Vec::from_iter(legal.iter().map(|next| solved[&line(next)]));
                    solved.insert(line(&position), by_rules(&position, best.verdict, &after));
                    let lost = |next: &String| solved[next].0 == Verdict::Loss;
                    legal.iter().map(line).filter(lost).collect()
                }
            };
            let all = Vec::from_iter(position.best_moves().unwrap().iter().map(line));
            assert_eq!(all.len(), expected.len(), "{position:?}");
            assert_eq!(BTreeSet::from_iter(all), expected, "{position:?}");
            match best.next {
                Some(next) => assert!(expected.contains(&line(&next)), "{position:?}"),
                None => assert!(expected.is_empty(), "{position:?}"),
            }
            let again = read(&line(&position), position.play()).unwrap();
            assert_eq!(line(&again), line(&position));
            assert_eq!(again.best().unwrap().verdict, best.verdict, "{position:?}");
            assert!(!position.reason(best.verdict).line.is_empty());
            assert!(legal.is_empty() || !position.picture().is_empty());
        }
    }
}

/// Checks the verdict and the Grundy value against those `after` each move, and gives them.
fn by_rules(position: &Position, verdict: Verdict, after: &[(Verdict, u64)]) -> (Verdict, u64) {
    let at_the_end = position.play().terminal_outcome().into();
    let expected = after.iter().map(|&(verdict, _)| !verdict).max();
    assert_eq!(verdict, expected.unwrap_or(at_the_end), "{position:?}");
    let value = (0..)
        .find(|value| after.iter().all(|(_, seen)| seen != value))
        .unwrap();
    let has_value = position.play() == Play::Normal && position.mover().is_none();
    let expected = has_value.then_some(Grundy(value));
    assert_eq!(position.grundy(), expected, "{position:?}");
    (verdict, value)
}

/// Checks that `score` is the most that a move gets, and gives the moves that get it.
fn moves_that_keep(position: &Position, score: Score) -> BTreeSet<String> {
    let gain = |next: &Position| {
        2 * position.points_to(next) - half_points(next, next.best().unwrap().score.unwrap())
    };
    let (legal, lead) = (moves(position), half_points(position, score));
    assert_eq!(
        legal.iter().map(gain).max().unwrap_or(lead),
        lead,
        "{position:?}"
    );
    legal
        .iter()
        .filter(|next| gain(next) == lead)
        .map(line)
        .collect()
}

/// A last stone that decides counts as 1000 stones.
fn half_points(position: &Position, score: Score) -> i128 {
    match score {
        Score::Points(lead) => 2 * lead.numerator() / lead.denominator(),
        Score::Candies { outcome, lead } => 2 * (lead + outcome.pick(1000, -1000)),
        Score::Infinite(outcome) => {
            let is_misere = position.game().ends_with("-inf");
            let play = if is_misere {
                Play::Misere
            } else {
                Play::Normal
            };
            let best = read(&format!("candy {position}"), play)
                .unwrap()
                .best()
                .unwrap();
            assert_eq!(best.verdict, outcome.into());
            half_points(position, best.score.unwrap())
        }
    }
}

#[test]
fn formulas_answer_for_huge_positions() {
    for start in [
        "nim 1e18 2^63 18446744073709551615",
        "greedy 1e18 5",
        "moore:2 1e18 1e17 5",
        "lasker 18446744073709551615 4",
        "wythoff 1e18 1e17",
        "sub:1,3,4 1e18",
        "sub:2-1e17 999999999999999999",
        "sub:powers:4 999999999999999999",
        "kayles 1e18",
        "count:1e18:1e9 7",
        "ring:3 r1e18",
        "circular:2 1e18 1e17 5 9",
        "euclid 1e18 7",
        "fibonacci 1e18",
        "staircase 1e18 5 7",
        "coins:mock 18446744073709551615 3",
        "chomp 1e18 1e18",
        "graph:token:0 0-1:1e18 1-2:5 2-0:1e17",
        "board 11x10",
    ] {
        let position = read(start, Play::Normal).unwrap();
        let next = position.best().unwrap().next.expect(start);
        let typed = position.after(&position.move_to(&next)).unwrap();
        assert_eq!(line(&typed), line(&next));
        let again = read(&line(&next), Play::Normal).unwrap();
        let reply = again.best().unwrap();
        assert_eq!(reply.verdict, Verdict::Loss, "{start}");
        assert_eq!(again.grundy_given(&reply), Some(Grundy::ZERO));
    }
}

#[test]
fn a_position_past_a_limit_is_refused_with_that_limit() {
    for start in [
        "candy 1e9 1e9 1e8",
        "grundy 1e18",
        "coins:ruler 1099511627775 274877906943",
    ] {
        let error = read(start, Play::Normal).unwrap().best().unwrap_err();
        assert!(matches!(
            error,
            GameError::TooLarge { .. } | GameError::Table(_)
        ));
        assert!(error.to_string().contains("limit is"), "{error}");
    }
}
