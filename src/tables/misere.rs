//! Misere play in a game that splits heaps, by a search of one position.

use super::{HeapGame, Rules, TableError};
use crate::solve::sums::SumSearch;
use crate::{Outcome, Play};

/// The most objects in a search. It bounds the depth, and the memory that a move may take.
const MOST_OBJECTS: u64 = 500;

/// One search, with one budget for all the positions that it is asked about.
pub fn misere_search<R: Rules>(
    game: &HeapGame<R>,
) -> impl FnMut(Vec<u64>) -> Result<Outcome, TableError> + '_ {
    let mut search = SumSearch::new(Play::Misere, game.move_limit());
    let has_move = |&heap: &u64| game.rules.options(heap, 1).next().is_some();
    move |mut heaps| {
        let limit = MOST_OBJECTS;
        if heaps.iter().copied().fold(0, u64::saturating_add) > limit {
            return Err(TableError::TooManyObjects { limit });
        }
        heaps.retain(has_move);
        let left = |(to, split_off)| [to].into_iter().chain(split_off).filter(has_move).collect();
        let options = |heap| game.rules.options(heap, u64::MAX).map(left);
        let found = search.outcome(
            heaps,
            |_| None,
            |&heap, visit| options(heap).try_for_each(visit),
        );
        found.map_err(|_| game.too_many_moves())
    }
}
