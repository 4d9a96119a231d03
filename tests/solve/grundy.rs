use itertools::iproduct;
use snippets::games::nim;
use snippets::solve::{GrundyMoves, GrundySolver};
use snippets::{Grundy, Play};

fn grundys_game(&n: &u64, moves: &mut GrundyMoves<u64>) {
    (1..n.div_ceil(2)).for_each(|part| moves.split([part, n - part]));
}

#[test]
fn both_memos_give_the_published_values_of_grundys_game() {
    let mut hashed = GrundySolver::new(grundys_game);
    let mut dense = GrundySolver::new(grundys_game).dense(1001, |&n| n as usize);
    for (n, value) in [(1000, 17), (100, 2), (18, 4), (13, 3), (2, 0), (0, 0)] {
        assert_eq!(hashed.grundy(n), Grundy(value));
        assert_eq!(dense.grundy(n), Grundy(value));
    }
}

#[test]
fn winning_moves_in_a_sum_are_those_of_nim() {
    let mut solver =
        GrundySolver::new(|&n: &u64, moves| (0..n).for_each(|to| moves.label(n - to).to(to)));
    assert_eq!(solver.grundy(200), Grundy(200));
    for (a, b, c) in iproduct!(0..7, 0..7, 0..7) {
        let heaps = [a, b, c];
        assert_eq!(solver.sum(heaps), nim::grundy(heaps));
        let found = solver.winning_moves_in_sum(heaps).into_iter();
        let expected = nim::winning_moves(&heaps, Play::Normal).into_iter();
        itertools::assert_equal(
            found.map(|found| (found.component, found.label, found.parts)),
            expected.map(|best| (best.heap, heaps[best.heap] - best.to, vec![best.to])),
        );
    }
}

#[test]
fn a_move_may_leave_no_part_or_many() {
    // Clear the heap, or break it into single stones.
    let mut solver = GrundySolver::new(|&n: &usize, moves| {
        moves.label("clear").split([]);
        if n > 1 {
            moves.label("break").split(vec![1; n]);
        }
    });
    assert_eq!([1, 4, 5].map(|n| solver.grundy(n).0), [1, 1, 2]);
    assert_eq!(solver.winning_moves(4).len(), 2);
    assert_eq!(solver.moves_to(5, Grundy(1))[0].label, "break");
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn a_chain_of_a_million_positions_needs_no_stack() {
    let mut solver =
        GrundySolver::new(|&n: &u64, moves| (1..=n.min(3)).for_each(|take| moves.to(n - take)));
    assert_eq!(solver.grundy(1_000_003), Grundy(3));
    assert!((0..1_000_000).all(|n| solver.grundy(n) == Grundy(n % 4)));
}

#[test]
fn positions_of_any_shape_are_solved_once_each() {
    let mut listings = 0;
    let mut solver = GrundySolver::new(|(word, heap): &(String, u8), moves| {
        listings += 1;
        (0..word.len()).for_each(|length| moves.to((word[..length].to_string(), *heap)));
        (0..*heap).for_each(|to| moves.to((word.clone(), to)));
    });
    // Zero bytes hash like the padding of a shorter word.
    assert_eq!(solver.grundy(("\0".repeat(19), 70)), Grundy(19 ^ 70));
    drop(solver);
    assert_eq!(listings, 20 * 71);
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args)] // Programs borrow like this, and must compile.
fn a_sum_is_given_in_any_form() {
    let mut nim = GrundySolver::new(|&heap: &u64, moves| (0..heap).for_each(|to| moves.to(to)));
    let mut heaps = vec![3, 4, 5];
    let borrowed = &heaps;
    let found = [
        nim.winning_moves_in_sum([3, 4, 5]),
        nim.winning_moves_in_sum(3..=5),
        nim.winning_moves_in_sum(heaps.iter()),
        nim.winning_moves_in_sum(&heaps[..]),
        nim.winning_moves_in_sum(borrowed),
        nim.winning_moves_in_sum(&&heaps),
        nim.winning_moves_in_sum(&mut heaps),
        nim.winning_moves_in_sum(heaps),
    ];
    let is_right = |moves: &Vec<_>| moves.len() == 1 && *moves == found[0];
    assert!(found.iter().all(is_right) && found[0][0].parts == [1]);
    assert!(nim.winning_moves_in_sum(&[]).is_empty());
}
