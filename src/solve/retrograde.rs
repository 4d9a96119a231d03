//! Games with cycles on numbered positions, solved backwards from their ends.

use std::ops::Not;

use super::adjacency::Adjacency;
use crate::{Outcome, Play, Side};

/// The result for the player to move, in a game that can go on for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The mover can force a win.
    Win,
    /// The opponent can.
    Loss,
    /// Neither can, so play never ends.
    Draw,
}

impl Verdict {
    /// The argument that has this verdict's name.
    pub fn pick<T>(self, win: T, loss: T, draw: T) -> T {
        match self {
            Self::Win => win,
            Self::Loss => loss,
            Self::Draw => draw,
        }
    }
}

impl Not for Verdict {
    type Output = Self;

    fn not(self) -> Self {
        self.pick(Self::Loss, Self::Win, Self::Draw)
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        outcome.pick(Self::Win, Self::Loss)
    }
}

/// The verdict, distance and best move of each of the positions `0..count`. O(positions + moves).
///
/// For positions of other types, see [`RetrogradeSolver`](super::RetrogradeSolver).
///
/// ```
/// use snippets::{solve::{Retrograde, Verdict}, Play};
/// let game = Retrograde::from_edges(Play::Normal, 4, [(0, 1), (1, 0), (1, 2), (2, 3)]);
/// assert_eq!((game.verdict(2), game.distance(2)), (Verdict::Win, Some(1)));
/// assert_eq!((game.verdict(1), game.best_move(1)), (Verdict::Draw, Some(0)));
/// ```
#[derive(Clone, Debug)]
pub struct Retrograde {
    results: Vec<Solved>,
}

#[derive(Clone, Copy, Debug)]
struct Solved {
    verdict: Verdict,
    distance: u32,
    best_move: Option<u32>,
}

/// Where a closure lists the positions that have a move to a given one.
pub struct Predecessors<'a> {
    /// For each position, how many of its moves may yet avoid a loss; 0 once it is settled.
    open_moves: &'a mut [u32],
    results: &'a mut [Solved],
    settled: &'a mut Vec<(Side, u32)>,
    mover: Side,
    /// What the move to the given position is worth.
    offer: Solved,
}

impl Predecessors<'_> {
    /// One move leads from `position` to the given position. List it once for each such move.
    #[inline]
    #[track_caller]
    pub fn add(&mut self, position: usize) {
        let open_moves = &mut self.open_moves[position];
        // Any move that does not lose is the best there is, by the order of the analysis.
        let is_loss = self.offer.verdict == Verdict::Loss;
        if *open_moves > 1 && is_loss {
            *open_moves -= 1;
        } else if *open_moves > 0 {
            *open_moves = 0;
            self.results[position] = self.offer;
            if self.offer.verdict != Verdict::Draw {
                self.settled.push((self.mover, position as u32));
            }
        }
    }
}

impl Retrograde {
    /// Solves the game whose moves are the `edges`, each `(from, to)`.
    ///
    /// # Panics
    ///
    /// If an edge names a position outside `0..count`.
    #[track_caller]
    pub fn from_edges(
        play: Play,
        count: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let reversed: Vec<_> = edges.into_iter().map(|(from, to)| (to, from)).collect();
        let sources = Adjacency::new(count, &reversed);
        let mut degrees = vec![0; count];
        reversed.iter().for_each(|&(_, from)| degrees[from] += 1);
        Self::from_predecessors(
            play,
            count,
            |position| degrees[position],
            |position, before| {
                sources
                    .of(position)
                    .iter()
                    .for_each(|&from| before.add(from));
            },
        )
    }

    /// Solves a game without storing its moves, in about 30 bytes a position.
    ///
    /// `degree` counts the moves of a position. `predecessors` adds each position that has a move
    /// to the given one, and runs once for each. A position of degree 0 ends the game, even if it
    /// is listed as a predecessor.
    ///
    /// # Panics
    ///
    /// If `count` or a degree does not fit `u32`.
    pub fn from_predecessors(
        play: Play,
        count: usize,
        mut degree: impl FnMut(usize) -> usize,
        mut predecessors: impl FnMut(usize, &mut Predecessors),
    ) -> Self {
        let degree = |_, position| degree(position);
        let [game] = analyse(play, count, degree, |_, to, before| {
            predecessors(to, before)
        });
        game
    }

    /// [`from_predecessors`](Self::from_predecessors) where the players' moves differ. Returns the
    /// results with Left to move, then those with Right to move.
    ///
    /// Both closures are told whose moves they describe. A best move leads into the other result.
    /// Twice `count` must fit `u32`.
    pub fn partisan(
        play: Play,
        count: usize,
        degree: impl FnMut(Side, usize) -> usize,
        predecessors: impl FnMut(Side, usize, &mut Predecessors),
    ) -> [Self; 2] {
        analyse(play, count, degree, predecessors)
    }

    /// The result for the player to move at `position`.
    pub fn verdict(&self, position: usize) -> Verdict {
        self.results[position].verdict
    }

    /// The moves left when the winner hurries and the loser delays, or `None` for a draw.
    pub fn distance(&self, position: usize) -> Option<usize> {
        let Solved {
            verdict, distance, ..
        } = self.results[position];
        (verdict != Verdict::Draw).then_some(distance as usize)
    }

    /// The position after the fastest win, the slowest loss or a move that keeps the draw. `None`
    /// where the game is over.
    pub fn best_move(&self, position: usize) -> Option<usize> {
        self.results[position].best_move.map(|next| next as usize)
    }
}

/// With one side, Left stands for both players.
fn analyse<const SIDES: usize>(
    play: Play,
    count: usize,
    mut degree: impl FnMut(Side, usize) -> usize,
    mut predecessors: impl FnMut(Side, usize, &mut Predecessors),
) -> [Retrograde; SIDES] {
    let narrow = |number| u32::try_from(number).expect("positions and degrees must fit u32");
    let sides = [Side::Left, Side::Right].into_iter().take(SIDES);
    // A distance is below the number of states.
    let positions = 0..narrow(count.saturating_mul(SIDES)) / SIDES as u32;
    let mut states = sides.flat_map(|side| positions.clone().map(move |position| (side, position)));
    let unknown = Solved {
        verdict: Verdict::Draw,
        distance: 0,
        best_move: None,
    };
    let mut results = [(); SIDES].map(|()| vec![unknown; count]);
    let mut open_moves = [(); SIDES].map(|()| Vec::with_capacity(count));
    let mut settled = Vec::new();
    for (side, position) in states.clone() {
        let moves = narrow(degree(side, position as usize));
        open_moves[side as usize].push(moves);
        if moves == 0 {
            results[side as usize][position as usize].verdict = play.terminal_outcome().into();
            settled.push((side, position));
        }
    }
    // Wins and losses go first, nearest the end first. What is left is drawn.
    for visited in 0.. {
        let is_drawn = |&(side, position): &(Side, u32)| {
            results[side as usize][position as usize].verdict == Verdict::Draw
        };
        let next = settled.get(visited).copied();
        let Some((side, position)) = next.or_else(|| states.find(is_drawn)) else {
            break;
        };
        let Solved {
            verdict, distance, ..
        } = results[side as usize][position as usize];
        let mover = if SIDES == 1 { side } else { !side };
        let mut before = Predecessors {
            open_moves: &mut open_moves[mover as usize],
            results: &mut results[mover as usize],
            settled: &mut settled,
            mover,
            offer: Solved {
                verdict: !verdict,
                distance: distance + 1,
                best_move: Some(position),
            },
        };
        predecessors(mover, position as usize, &mut before);
    }
    results.map(|results| Retrograde { results })
}
