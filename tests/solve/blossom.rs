use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::solve::{GeneralMatching, OutcomeSolver};
use snippets::Play;

fn random_edges(rng: &mut Rng, vertices: usize, count: usize) -> Vec<(usize, usize)> {
    let edge = |_| (rng.range(0..vertices), rng.range(0..vertices));
    (0..count).map(edge).collect()
}

#[test]
fn outcomes_and_moves_are_those_of_a_plain_search() {
    let mut rng = Rng::new(1);
    for (vertices, tenths) in iproduct!(1..=11, 0..30) {
        let edges = random_edges(&mut rng, vertices, vertices * tenths / 10);
        let game = GeneralMatching::new(vertices, edges.iter().copied());
        let mut search = OutcomeSolver::new(Play::Normal, |&(at, left): &(usize, u32), moves| {
            for next in (0..vertices).filter(|&next| next != at && left & (1 << next) == 0) {
                if edges.contains(&(at, next)) || edges.contains(&(next, at)) {
                    moves.to((next, left | (1 << at)));
                }
            }
        });
        for start in 0..vertices {
            let winning = search.winning_moves((start, 0));
            let winning = winning.iter().map(|found| found.to.0).collect_vec();
            assert_eq!(game.outcome(start), search.outcome((start, 0)));
            assert_eq!(game.winning_moves(start), winning);
            let one = game.winning_move(start);
            assert!(one.map_or(winning.is_empty(), |to| winning.contains(&to)));
        }
    }
}

/// By Tutte and Berge, taking out any `cut` vertices leaves at most `cut` more odd components than
/// a matching leaves unmatched vertices. Equality proves the matching maximum.
#[test]
fn large_matchings_meet_the_tutte_berge_bound() {
    let mut rng = Rng::new(2);
    for (vertices, tenths) in iproduct!((10..200).step_by(7), 5..30) {
        let edges = random_edges(&mut rng, vertices, vertices * tenths / 10);
        let matching = GeneralMatching::new(vertices, edges.iter().copied());
        let arcs = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let neighbours = arcs.clone().into_group_map();
        let pairs = matching.pairs();
        assert!(pairs.iter().all(|(a, b)| neighbours[a].contains(b)));
        assert!(pairs.iter().flat_map(|&(a, b)| [a, b]).all_unique());
        let mut is_out = vec![false; vertices];
        for (a, b) in arcs {
            is_out[b] |= matching.outcome(a).is_loss() && matching.outcome(b).is_win();
        }
        let (cut, mut odd_components) = (is_out.iter().filter(|&&is_cut| is_cut).count(), 0);
        for root in 0..vertices {
            let (mut stack, mut size) = (vec![root], 0);
            while let Some(vertex) = stack.pop() {
                if !std::mem::replace(&mut is_out[vertex], true) {
                    size += 1;
                    stack.extend(neighbours.get(&vertex).into_iter().flatten());
                }
            }
            odd_components += size % 2;
        }
        assert_eq!(vertices - 2 * pairs.len() + cut, odd_components);
    }
}
