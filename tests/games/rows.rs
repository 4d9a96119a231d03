use itertools::Itertools;
use snippets::games::{row_ends, staircase};
use snippets::math::random::Rng;
use snippets::solve::{GrundySolver, MinimaxSolver};

#[test]
fn taking_from_the_ends_agrees_with_minimax() {
    let mut random = Rng::new(1);
    for length in (0..12).cycle().take(600) {
        let row = (0..length).map(|_| random.range(-9..=9)).collect_vec();
        let mut solver = MinimaxSolver::new(|&row: &&[i64], moves| {
            row_ends::moves(row, |rest, gain| moves.to(rest, gain));
        });
        let lead = solver.lead(&row[..]);
        let (mover, opponent) = row_ends::scores(&row);
        assert_eq!(row_ends::lead(&row), lead, "{row:?}");
        let best = solver.best_moves(&row[..]).into_iter();
        let rests = best.flat_map(|best| best.to).dedup().collect_vec();
        assert_eq!(row_ends::best_moves(&row), rests, "{row:?}");
        assert_eq!(row_ends::best_move(&row), rests.first().copied());
        assert_eq!(
            (mover - opponent, mover + opponent),
            (lead, row.iter().sum())
        );
    }
    assert_eq!(row_ends::scores(&[i64::MAX]), (i64::MAX, 0));
}

#[test]
#[should_panic(expected = "must fit i64")]
fn a_row_with_too_many_points_is_refused() {
    row_ends::lead(&[i64::MAX, -1]);
}

#[test]
fn a_sorted_row_is_a_staircase() {
    let mut solver = GrundySolver::new(|row: &Vec<u64>, moves| {
        for heap in 0..row.len() {
            for to in *row[..heap].last().unwrap_or(&0)..row[heap] {
                moves.to([&row[..heap], &[to], &row[heap + 1..]].concat());
            }
        }
    });
    for row in (0..=5).flat_map(|length| (0..7).combinations_with_replacement(length)) {
        let steps = staircase::from_sorted_row(&row);
        assert_eq!(staircase::grundy(&steps), solver.grundy(&row), "{row:?}");
        assert_eq!(staircase::to_sorted_row(&steps), row);
    }
}
