//! What a game provides in order to have a name: its [`Rules`] and its [`Notation`].

use snippets::{Grundy, Play};

use super::{GameError, Score, TableRules, Word};

/// The result of solving, which fails only past a limit.
pub(super) type Solved<T> = Result<T, GameError>;

/// The result of reading what the user typed, or what is wrong with it.
pub(super) type Read<T> = Result<T, String>;

/// Refuses to list so many `moves` that their positions would fill the memory.
pub(super) fn afford(moves: usize, budget: u64) -> Solved<()> {
    if moves as u64 > budget {
        return Err(GameError::TooLarge { limit: budget });
    }
    Ok(())
}

/// A game of `snippets`. A `budget` is the number of moves that a search may try.
pub(super) trait Rules: 'static {
    type State: Clone + PartialEq;

    fn moves(&self, state: &Self::State, visit: &mut dyn FnMut(Self::State));

    /// A winning move, or in a game with scores one that secures the [`score`](Self::score).
    fn best_move(
        &self,
        state: &Self::State,
        play: Play,
        budget: u64,
    ) -> Solved<Option<Self::State>>;

    fn best_moves(&self, state: &Self::State, play: Play, budget: u64) -> Solved<Vec<Self::State>>;

    /// The Grundy value, if the game has one and it is within reach.
    fn grundy(&self, state: &Self::State, budget: u64) -> Option<Grundy>;

    fn score(&self, _: &Self::State, _: Play, _budget: u64) -> Solved<Option<Score>> {
        Ok(None)
    }

    /// The theorem that decides a position with moves, if there is one.
    fn reason(&self, _: &Self::State, _: Play, _budget: u64) -> Option<String> {
        None
    }

    /// Lines that show the sum behind the [`reason`](Self::reason).
    fn working(&self, _: &Self::State) -> Vec<String> {
        Vec::new()
    }

    /// The convention that holds when the user asks for `play`.
    fn convention(&self, play: Play) -> Read<Play> {
        Ok(play)
    }

    /// The game's name at this state, where that is not the one that it started under.
    fn renamed(&self, _: &Self::State) -> Option<String> {
        None
    }

    fn table_rules(&self) -> Option<TableRules> {
        None
    }
}

/// How a game's positions and moves are typed and shown.
pub(super) trait Notation: Rules {
    fn read(&self, words: &[&str]) -> Read<Self::State>;

    /// Words that [`read`](Self::read) accepts.
    fn write(&self, state: &Self::State) -> Vec<Word>;

    fn draw(&self, state: &Self::State) -> Vec<String>;

    /// The state after the move in `text`, if it is legal. It must not list the moves, of which
    /// there can be 10^18.
    fn read_move(&self, state: &Self::State, text: &str) -> Read<Self::State>;

    /// Text that [`read_move`](Self::read_move) accepts.
    fn write_move(&self, from: &Self::State, to: &Self::State) -> String;

    /// How to type a move, by example.
    fn move_help(&self, state: &Self::State) -> &'static str;

    /// How much is left to play with: the stones, in a game with scores.
    fn size(&self, state: &Self::State) -> u128;

    /// What a search spends on each move from here, in nanoseconds or bytes, whichever is more.
    fn move_cost(&self, state: &Self::State) -> u64;
}
