//! Games on a graph whose vertices have owners: to reach a target once, or again and again.

use super::adjacency::Adjacency;
use crate::Side;

/// A directed graph on which the owner of the token's vertex moves it. One who cannot move loses.
///
/// If the players take turns on one graph, give each of its vertices a copy for each player.
///
/// ```
/// use snippets::{solve::Arena, Side::{Left, Right}};
/// // 0 and 1 lead to each other, but Right can leave from 1 for the loop at 2.
/// let arena = Arena::new([Left, Right, Left], [(0, 1), (1, 0), (1, 2), (2, 2)]);
/// assert_eq!(arena.attractor(Left, [1]).vertices(), [0, 1]);
/// let again_and_again = arena.buchi(Left, [1]);
/// assert!(!again_and_again.contains(0));
/// assert_eq!(again_and_again.winning_move(1), Some(2));
/// ```
pub struct Arena {
    owners: Vec<Side>,
    successors: Adjacency,
    predecessors: Adjacency,
}

/// The vertices of an [`Arena`] from which one player wins, and how each player wins.
#[derive(Clone, Debug)]
pub struct Region {
    is_won: Vec<bool>,
    moves: Vec<Option<usize>>,
}

impl Region {
    /// Whether the player who was asked about wins from `vertex`. If not, the other does.
    pub fn contains(&self, vertex: usize) -> bool {
        self.is_won[vertex]
    }

    /// The vertices from which that player wins, in rising order.
    pub fn vertices(&self) -> Vec<usize> {
        let all = 0..self.is_won.len();
        all.filter(|&vertex| self.is_won[vertex]).collect()
    }

    /// Where the owner of `vertex`, whichever player that is, should move. Playing these moves
    /// every time wins. `None` if the owner is lost, or the game is over.
    pub fn winning_move(&self, vertex: usize) -> Option<usize> {
        self.moves[vertex]
    }
}

impl Arena {
    /// The graph with one vertex for each of `owners`, and these `edges`, each `(from, to)`.
    ///
    /// # Panics
    ///
    /// If an edge names a vertex that has no owner.
    #[track_caller]
    pub fn new(
        owners: impl IntoIterator<Item = Side>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let owners = Vec::from_iter(owners);
        let mut arcs = Vec::from_iter(edges);
        let successors = Adjacency::new(owners.len(), &arcs);
        arcs.iter_mut().for_each(|arc| *arc = (arc.1, arc.0));
        Self {
            predecessors: Adjacency::new(owners.len(), &arcs),
            successors,
            owners,
        }
    }

    /// Where `side` can force the token onto one of `targets`, or leave the opponent with no move.
    /// The opponent wins endless play. O(V + E).
    #[track_caller]
    pub fn attractor(&self, side: Side, targets: impl IntoIterator<Item = usize>) -> Region {
        let targets = Vec::from_iter(targets);
        let mut region = self.next_visit(side, &targets);
        for target in targets {
            (region.is_won[target], region.moves[target]) = (true, None);
        }
        region
    }

    /// Where `side` can force the token onto `targets` infinitely often, or leave the opponent with
    /// no move: a Büchi game. O(V + E) for each target at worst.
    #[track_caller]
    pub fn buchi(&self, side: Side, targets: impl IntoIterator<Item = usize>) -> Region {
        let mut targets = Vec::from_iter(targets);
        let mut region = self.next_visit(side, &targets);
        while targets.iter().any(|&target| !region.is_won[target]) {
            targets.retain(|&target| region.is_won[target]);
            let earlier = std::mem::replace(&mut region, self.next_visit(side, &targets));
            // The opponent keeps the earliest escape: a later one may pass a dropped target.
            for (vertex, &escape) in earlier.moves.iter().enumerate() {
                if !earlier.is_won[vertex] {
                    region.moves[vertex] = escape;
                }
            }
        }
        region
    }

    /// Where `side` can force a visit to a target after one move or more.
    #[track_caller]
    fn next_visit(&self, side: Side, targets: &[usize]) -> Region {
        let count = self.owners.len();
        // How many more of a vertex's moves must lead to `side`'s goal before the vertex is won.
        let needed = |vertex: usize| match self.owners[vertex] == side {
            true => 1,
            false => self.successors.of(vertex).len(),
        };
        let mut missing: Vec<usize> = (0..count).map(needed).collect();
        let mut is_goal: Vec<bool> = missing.iter().map(|&moves| moves == 0).collect();
        for &target in targets {
            assert!(target < count, "the target {target} is outside 0..{count}");
            is_goal[target] = true;
        }
        let mut queue: Vec<usize> = (0..count).filter(|&vertex| is_goal[vertex]).collect();
        let (mut moves, mut visited) = (vec![None; count], 0);
        while let Some(&goal) = queue.get(visited) {
            visited += 1;
            for &vertex in self.predecessors.of(goal) {
                if missing[vertex] == 1 {
                    moves[vertex] = Some(goal);
                    if !std::mem::replace(&mut is_goal[vertex], true) {
                        queue.push(vertex);
                    }
                }
                missing[vertex] = missing[vertex].saturating_sub(1);
            }
        }
        for vertex in (0..count).filter(|&vertex| self.owners[vertex] != side) {
            let mut successors = self.successors.of(vertex).iter().copied();
            moves[vertex] = successors.find(|&next| !is_goal[next]);
        }
        let is_won = missing.iter().map(|&moves| moves == 0).collect();
        Region { is_won, moves }
    }
}
