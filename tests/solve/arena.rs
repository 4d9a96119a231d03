use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::solve::{Arena, Region};
use snippets::Side;

/// Whether Left wins when each vertex always plays the move in `plan`.
fn left_wins(game: &Game, plan: &[Option<usize>], start: usize, is_buchi: bool) -> bool {
    let line = std::iter::successors(Some(start), |&vertex| plan[vertex]);
    let line = line.take(2 * plan.len() + 1).collect_vec();
    let counted = if is_buchi { plan.len() } else { 0 };
    let last = line[line.len() - 1];
    let mut visits = line.iter().skip(counted);
    visits.any(|vertex| game.targets.contains(vertex))
        || (plan[last].is_none() && game.owners[last] == Side::Right)
}

struct Game {
    owners: Vec<Side>,
    edges: Vec<(usize, usize)>,
    targets: Vec<usize>,
}

/// A player who wins these games needs no memory, so it is enough to try every fixed plan.
fn check(game: &Game, region: &Region, is_buchi: bool) {
    let vertices = 0..game.owners.len();
    for start in vertices.clone() {
        let winner = if region.contains(start) {
            Side::Left
        } else {
            Side::Right
        };
        let choices = vertices.clone().map(|vertex| {
            let moves = game.edges.iter().filter(|edge| edge.0 == vertex);
            let moves = moves.map(|edge| Some(edge.1)).collect_vec();
            let advice = region.winning_move(vertex);
            assert!(advice.is_none() || moves.contains(&advice));
            let is_advised = game.owners[vertex] == winner && advice.is_some();
            if is_advised || moves.is_empty() {
                vec![advice]
            } else {
                moves
            }
        });
        for plan in choices.multi_cartesian_product() {
            assert_eq!(
                left_wins(game, &plan, start, is_buchi),
                winner == Side::Left
            );
        }
    }
}

#[test]
fn the_winners_moves_beat_every_plan() {
    let mut rng = Rng::new(1);
    for (vertices, tenths, _) in iproduct!(1..=8, 5..25, 0..8) {
        let side = |_| rng.pick(&[Side::Left, Side::Right]);
        let owners = (0..vertices).map(side).collect_vec();
        let edge = |index| (index % vertices, rng.range(0..vertices));
        let edges = (0..vertices * tenths / 10).map(edge).collect_vec();
        let targets = (0..vertices).filter(|_| rng.chance(0.3)).collect_vec();
        let game = Game {
            owners,
            edges,
            targets,
        };
        let arena = Arena::new(game.owners.clone(), game.edges.clone());
        check(
            &game,
            &arena.attractor(Side::Left, game.targets.clone()),
            false,
        );
        check(&game, &arena.buchi(Side::Left, game.targets.clone()), true);
        let swapped = Arena::new(game.owners.iter().map(|&side| !side), game.edges.clone());
        check(
            &game,
            &swapped.buchi(Side::Right, game.targets.clone()),
            true,
        );
    }
}
