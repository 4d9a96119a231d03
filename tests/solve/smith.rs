use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::solve::{RetrogradeSolver, SmithTable, Verdict};
use snippets::Play;

fn moved(tokens: [usize; 3], (token, to): (usize, usize)) -> [usize; 3] {
    std::array::from_fn(|index| if index == token { to } else { tokens[index] })
}

#[test]
fn three_tokens_follow_retrograde_analysis_of_the_sum() {
    let mut rng = Rng::new(1);
    for (count, tenths, back) in iproduct!(1..=8, (5..30).step_by(3), [0.1, 0.2, 0.4, 1.0]) {
        let edges = (0..count * tenths / 10).filter_map(|_| {
            let (from, to) = (rng.range(0..count), rng.range(0..count));
            (to < from || rng.chance(back)).then_some((from, to))
        });
        let edges = edges.collect_vec();
        let options = |tokens: [usize; 3]| {
            let moves =
                iproduct!(0..3, &edges).filter(move |(token, edge)| tokens[*token] == edge.0);
            moves.map(move |(token, edge)| moved(tokens, (token, edge.1)))
        };
        let table = SmithTable::from_edges(count, edges.iter().copied());
        let starts = iproduct!(0..count, 0..count, 0..count).map(<[usize; 3]>::from);
        let solve = |advised: &dyn Fn([usize; 3]) -> Option<[usize; 3]>| {
            let solver =
                RetrogradeSolver::new(Play::Normal, |&tokens, moves| match advised(tokens) {
                    Some(next) => moves.to(next),
                    None => options(tokens).for_each(|next| moves.to(next)),
                });
            solver.solve(starts.clone())
        };
        let advice = |tokens| table.best_move(tokens).map(|best| moved(tokens, best));
        // Were the advice to go round in circles, holding players to it would turn wins into draws.
        let (free, held) = (solve(&|_| None), solve(&advice));
        for tokens in starts.clone() {
            let verdict = table.sum(tokens).verdict();
            assert_eq!([free.verdict(tokens), held.verdict(tokens)], [verdict; 2]);
            match advice(tokens) {
                Some(next) => {
                    assert!(options(tokens).contains(&next) && free.verdict(next) == !verdict)
                }
                None => assert_eq!(verdict, Verdict::Loss),
            }
        }
    }
}
