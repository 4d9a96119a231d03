//! What the catalogue says of a game.

use snippets::Grundy;

use super::erased::AnyGame;
use super::error::Read;
use super::interface::Ending;

/// A name in the [`catalogue`](super::catalogue()).
#[derive(Debug)]
pub struct Entry {
    /// The name, with each parameter in capitals: `moore:K`.
    pub pattern: &'static str,
    /// What a position is made of.
    pub position: &'static str,
    /// What a move does, as an order to the player.
    pub rule: &'static str,
    /// A name and a position, as on the command line.
    pub example: &'static str,
    /// What the commands can do with it.
    pub abilities: Abilities,
    /// Makes the game from the text of its parameters.
    pub(super) build: fn(&[&str]) -> Read<AnyGame>,
}

/// What the commands can do with a game.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    /// How it is decided. Only a game that the last move decides has values, and adds to others.
    pub ending: Ending,
    /// The fewest numbers that make a position of it its own. `None` if its words are no such numbers.
    pub numbers: Option<usize>,
    /// How `table` and `period` get the values of positions of one number, if it has those.
    pub one_heap: Option<OneHeap>,
    /// What `plot` draws beyond the values.
    pub figure: Figure,
}

/// Where the values of single heaps come from, in a game that has no `table_rules`.
#[derive(Clone, Copy, Debug)]
pub enum OneHeap {
    /// Each is solved alone.
    EachAlone,
    /// One function gives them all.
    Together {
        /// The values from heap 0 to the one given.
        table: fn(usize) -> Vec<Grundy>,
        /// The largest heap that it may be given.
        limit: u64,
    },
}

/// A picture that a game has of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Just its values.
    Plain,
    /// Three heaps are drawn as the tree of Nim's lost positions.
    NimTree,
    /// The lost pairs lie along the lines of the golden ratio.
    GoldenLines,
    /// The same, and the pairs' values are those of Wythoff's table.
    WythoffTable,
    /// One position is drawn, as its payoff for each bonus.
    Payoff,
}

impl Entry {
    /// The entry of a game outside the catalogue, which [`Game::new`](super::Game::new) is given.
    pub const fn unlisted(
        [pattern, position, rule, example]: [&'static str; 4],
        abilities: Abilities,
    ) -> Self {
        Self {
            pattern,
            position,
            rule,
            example,
            abilities,
            build: |_| Err("it is not in the catalogue".to_owned()),
        }
    }

    /// The name up to its first colon.
    pub fn family(&self) -> &'static str {
        self.pattern.split(':').next().unwrap_or_default()
    }
}

impl Abilities {
    /// A game on heaps, of which one is enough to show it.
    pub const HEAP: Self = Self {
        ending: Ending::LastMove,
        numbers: Some(1),
        one_heap: Some(OneHeap::EachAlone),
        figure: Figure::Plain,
    };
    /// A game on heaps that takes two to differ from Nim.
    pub const HEAPS: Self = Self {
        numbers: Some(2),
        ..Self::HEAP
    };
    /// A game on a board or a graph.
    pub const SHAPE: Self = Self {
        numbers: None,
        one_heap: None,
        ..Self::HEAP
    };
    /// A game in which the players' moves differ.
    pub const PARTISAN: Self = Self {
        ending: Ending::Partisan,
        ..Self::SHAPE
    };
}
