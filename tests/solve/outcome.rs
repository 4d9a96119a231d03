use itertools::iproduct;
use snippets::games::nim;
use snippets::solve::OutcomeSolver;
use snippets::{Outcome, Play};

#[test]
fn outcomes_and_moves_are_those_of_nim_in_both_plays() {
    for play in [Play::Normal, Play::Misere] {
        let mut solver = OutcomeSolver::new(play, |heaps: &Vec<u64>, moves| {
            nim::moves(heaps, |next| moves.to(next.to_vec()));
        });
        for (a, b, c) in iproduct!(0..6, 0..6, 0..6) {
            let heaps = vec![a, b, c];
            let expected = match play {
                Play::Normal => nim::outcome(&heaps),
                Play::Misere => nim::misere_outcome(&heaps),
            };
            assert_eq!(solver.outcome(&heaps), expected);
            let after = |best: nim::Move| best.apply(&heaps);
            itertools::assert_equal(
                solver.winning_moves(&heaps).into_iter().map(|best| best.to),
                nim::winning_moves(&heaps, play).into_iter().map(after),
            );
        }
    }
}

#[test]
fn a_long_misere_chain_runs_on_a_dense_table() {
    let mut solver = OutcomeSolver::new(Play::Misere, |&n: &usize, moves| {
        (1..=n.min(3)).for_each(|take| moves.label(take).to(n - take));
    })
    .dense(1_000_002, |&n| n);
    assert_eq!(solver.outcome(1_000_001), Outcome::Loss);
    assert_eq!(solver.winning_moves(1_000_000)[0].label, 3);
}
