//! What a [`Game`] of `snippets` adds in order to have a name: its [`Answers`] and its [`Notation`].

use snippets::game::Game;
use snippets::games::grundy::GrundysGame;
use snippets::games::octal::Octal;
use snippets::games::subtraction::Subtraction;
use snippets::partisan::{Budget, Value};
use snippets::{Grundy, Outcome, Play, Side};

use super::answer::Solution;
use super::error::{Read, Solved};
use super::notation::text::Word;
use super::scene::Scene;

/// How a game is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the last move, in normal or misere play as the user asks.
    LastMove,
    /// Whoever moves last loses, whatever the user asks.
    AlwaysMisere,
    /// By the last move, but the players' moves differ, so there are no Grundy values.
    Partisan,
    /// By the last move, and within that each player scores what they can.
    LastMoveThenScore,
    /// By the final lead.
    Score {
        /// What to do in place of asking for misere play, which there is none of.
        for_misere: &'static str,
    },
    /// By the last move, but play may go on for ever, which is a draw.
    Cycles {
        /// Whether whoever moves last loses, whatever the user asks.
        is_always_misere: bool,
    },
}

impl Ending {
    pub(super) fn is_always_misere(self) -> bool {
        match self {
            Self::Cycles { is_always_misere } => is_always_misere,
            other => other == Self::AlwaysMisere,
        }
    }

    /// Whether play may go on for ever.
    pub fn has_cycles(self) -> bool {
        matches!(self, Self::Cycles { .. })
    }
}

/// A game with a table of values. Each is a [`HeapGame`](snippets::tables::HeapGame), so one generic
/// function serves all.
#[derive(Clone, Debug)]
pub enum TableRules {
    /// Any `sub:` name.
    Subtraction(Subtraction),
    /// `octal:CODE`, `kayles` or `dawson`.
    Octal(Octal),
    /// `grundy`.
    Grundy(GrundysGame),
}

/// The index of the term that a winning move is in, and what it becomes. `None` if no move wins.
pub type MoveInSum<P> = Option<(usize, P)>;

/// What `solve` says of a position. By default it is all taken from the [`Game`].
///
/// A `budget` is the number of moves that a search may try.
pub trait Answers: Game + 'static {
    /// The theorem that decides a position with moves, if there is one.
    fn reason(&self, _: &Self::Position, _: Play, _budget: u64) -> Option<String> {
        None
    }

    /// Lines that show the sum behind the [`reason`](Self::reason).
    fn working(&self, _: &Self::Position) -> Vec<String> {
        Vec::new()
    }

    /// Who wins, and by which move. A game with scores or cycles gives its own.
    fn best(
        &self,
        from: &Self::Position,
        play: Play,
        budget: u64,
    ) -> Solved<Solution<Self::Position>> {
        Ok(by_last_move(
            self,
            from,
            play,
            self.winning_move(from, play, budget)?,
        ))
    }

    /// The position after each move that is as good as the [`best`](Self::best).
    fn best_moves(
        &self,
        from: &Self::Position,
        play: Play,
        budget: u64,
    ) -> Solved<Vec<Self::Position>> {
        Ok(self.winning_moves(from, play, budget)?)
    }

    /// A winning move of `terms` played side by side in misere play, if the game has a rule for that.
    fn misere_sum(&self, _terms: &[&Self::Position]) -> Option<Solved<MoveInSum<Self::Position>>> {
        None
    }

    /// The Grundy value, for a game that can say better why it has none.
    fn value(&self, position: &Self::Position, budget: u64) -> Solved<Grundy> {
        Ok(self.grundy(position, budget)?)
    }

    /// What a move scores, in a game with scores.
    fn points(&self, _from: &Self::Position, _to: &Self::Position) -> i128 {
        0
    }

    /// How the game is decided, for one whose entry cannot know until a position is read.
    fn ending(&self, _: &Self::Position) -> Option<Ending> {
        None
    }

    /// The game's name at this position, where that is not the one that it started under.
    fn renamed(&self, _: &Self::Position) -> Option<String> {
        None
    }

    /// What more there is to ask, if the players' moves differ.
    fn sides(&self) -> Option<&dyn Sides<Self::Position>> {
        None
    }
}

/// What can be asked of a partisan game, whose positions `P` hold the turn.
pub trait Sides<P> {
    /// Whose turn it is.
    fn mover(&self, position: &P) -> Side;

    /// The same position with `mover` to move.
    fn with_mover(&self, position: &P, mover: Side) -> P;

    /// The value, which does not depend on the turn.
    fn canonical(&self, position: &P, budget: &mut Budget) -> Solved<Value>;

    /// A move that the mover likes at least as much as one to `target`, if the canonical form has one.
    fn move_worth(&self, from: &P, target: Value, budget: &mut Budget) -> Solved<Option<P>>;
}

/// How a game's positions and moves are typed and shown.
pub trait Notation: Answers {
    /// The position that `words` give.
    fn read(&self, words: &[&str]) -> Read<Self::Position>;

    /// Work that a position needs before it can be played, such as running a program.
    fn prepare(&self, position: Self::Position) -> Solved<Self::Position> {
        Ok(position)
    }

    /// Words that [`read`](Self::read) accepts.
    fn write(&self, position: &Self::Position) -> Vec<Word>;

    /// The lines of a picture, with the numbers that a move refers to.
    fn draw(&self, position: &Self::Position) -> Vec<String>;

    /// How the page draws it. Without a scene it shows the lines of [`draw`](Self::draw).
    fn scene(&self, _: &Self::Position) -> Option<Scene> {
        None
    }

    /// The position after the move in `text`, if it is legal. Ask [`Game::is_move`] for that, and do
    /// not list the moves, of which there can be 10^18.
    fn read_move(&self, position: &Self::Position, text: &str) -> Read<Self::Position>;

    /// Text that [`read_move`](Self::read_move) accepts.
    fn write_move(&self, from: &Self::Position, to: &Self::Position) -> String;

    /// How to type a move, by example.
    fn move_help(&self, position: &Self::Position) -> &'static str;

    /// How much is left to play with. A lost engine leaves as much as it can.
    fn size(&self, position: &Self::Position) -> u128;

    /// What a search spends on each move from here, in nanoseconds or bytes, whichever is more.
    fn move_cost(&self, position: &Self::Position) -> u64;
}

/// The solution of a position whose winning move is `next`, if it has one.
pub fn by_last_move<G: Game + ?Sized>(
    game: &G,
    from: &G::Position,
    play: Play,
    next: Option<G::Position>,
) -> Solution<G::Position> {
    let outcome = match next {
        None if game.is_over(from) => play.terminal_outcome(),
        _ => Outcome::win_if(next.is_some()),
    };
    Solution {
        verdict: outcome.into(),
        score: None,
        next,
    }
}

/// `to` if the game has that move, and else the `refusal`.
pub(super) fn if_legal<G: Game>(
    game: &G,
    from: &G::Position,
    to: G::Position,
    refusal: impl Into<String>,
) -> Read<G::Position> {
    game.is_move(from, &to)
        .then_some(to)
        .ok_or_else(|| refusal.into())
}
