use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::solve::{Retrograde, RetrogradeSolver, SolveError, Verdict};
use snippets::{Play, Side};

const COUNT: usize = 9;

/// The successors of each position, with loops and repeats.
fn random_graph(rng: &mut Rng) -> Vec<Vec<usize>> {
    let successors = |_| (0..rng.range(0..4)).map(|_| rng.range(0..COUNT)).collect();
    (0..COUNT).map(successors).collect()
}

/// Verdicts and distances by the definition: what can be forced within one more move.
fn by_rounds(play: Play, graph: &[Vec<usize>]) -> Vec<(Verdict, Option<usize>)> {
    let mut known = vec![(Verdict::Draw, None); graph.len()];
    for round in 0..graph.len() {
        let before = known.clone();
        for position in before.iter().positions(|result| result.1.is_none()) {
            let after = graph[position]
                .iter()
                .map(|&next| before[next].0)
                .collect_vec();
            if after.is_empty() {
                known[position] = (play.terminal_outcome().into(), Some(0));
            } else if after.contains(&Verdict::Loss) {
                known[position] = (Verdict::Win, Some(round));
            } else if !after.contains(&Verdict::Draw) {
                known[position] = (Verdict::Loss, Some(round));
            }
        }
    }
    known
}

#[test]
fn verdicts_distances_and_moves_follow_the_definition() {
    let mut rng = Rng::new(1);
    for (_, play) in iproduct!(0..300, [Play::Normal, Play::Misere]) {
        let graph = random_graph(&mut rng);
        let expected = by_rounds(play, &graph);
        let rules = RetrogradeSolver::new(play, |&from: &usize, moves| {
            graph[from].iter().for_each(|&to| moves.to(to));
        });
        let game = rules.solve((0..COUNT).rev());
        for (position, &(verdict, distance)) in expected.iter().enumerate() {
            assert_eq!(
                (game.verdict(position), game.distance(position)),
                (verdict, distance)
            );
            let after_best = game.best_move(position).map(|best| expected[best.to]);
            let has_move = !graph[position].is_empty();
            assert_eq!(
                after_best,
                has_move.then(|| (!verdict, distance.map(|moves| moves - 1)))
            );
            itertools::assert_equal(
                game.winning_moves(position).iter().map(|found| &found.to),
                graph[position]
                    .iter()
                    .filter(|&&to| expected[to].0 == Verdict::Loss),
            );
        }
    }
}

#[test]
fn a_partisan_game_is_the_game_on_positions_with_turns() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let [left, right] = [(); 2].map(|()| random_graph(&mut rng));
        let into_rights_turn = left
            .iter()
            .map(|moves| moves.iter().map(|to| to + COUNT).collect());
        let expected = by_rounds(
            Play::Normal,
            &into_rights_turn.chain(right.clone()).collect_vec(),
        );
        let moves = |side: Side, from: usize| &side.pick(&left, &right)[from];
        let games = Retrograde::partisan(
            Play::Normal,
            COUNT,
            |side, from| moves(side, from).len(),
            |side, to, before| {
                for from in 0..COUNT {
                    moves(side, from)
                        .iter()
                        .filter(|&&next| next == to)
                        .for_each(|_| before.add(from));
                }
            },
        );
        for (side, from) in iproduct!([Side::Left, Side::Right], 0..COUNT) {
            let game = &games[side as usize];
            assert_eq!(
                (game.verdict(from), game.distance(from)),
                expected[side.pick(0, COUNT) + from]
            );
            if let Some(to) = game.best_move(from) {
                assert!(moves(side, from).contains(&to));
                assert_eq!(games[!side as usize].verdict(to), !game.verdict(from));
            }
        }
    }
}

#[test]
fn an_endless_graph_meets_the_budget() {
    let endless = RetrogradeSolver::new(Play::Normal, |&n: &u64, moves| moves.to(n + 1));
    let error = endless.budget(100).try_solve([0]).err();
    assert_eq!(error, Some(SolveError::BudgetExhausted { budget: 100 }));
}

#[test]
#[should_panic(expected = "an edge names vertex 3, outside 0..3")]
fn an_edge_must_stay_in_the_graph() {
    Retrograde::from_edges(Play::Normal, 3, [(1, 3)]);
}
