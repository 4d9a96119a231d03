//! A game and a position from the command line.

use anyhow::Result;
use lab::games::{Game, Position, catalogue, read_game};
use snippets::Play;

use crate::terminal;

#[derive(clap::Args)]
pub(super) struct PositionArgs {
    /// The game, such as nim, sub:1,3,4 or chomp; --help lists them all
    game: String,
    /// The position: for most games, the heaps. Then `+` and another game make a sum
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
}

impl PositionArgs {
    pub(super) fn read(&self) -> Result<(Game, Position)> {
        let play = if self.misere {
            Play::Misere
        } else {
            Play::Normal
        };
        Ok(read_game(&self.game, &self.position, play, str::parse)?)
    }
}

/// Every game's name with an example, and then `examples`.
pub(super) fn long_help(examples: &str) -> String {
    let rows = catalogue().map(|entry| [format!("  {}", entry.pattern), entry.example.to_owned()]);
    let header = ["Games:", "For example:"].map(str::to_owned);
    format!("{}\n{examples}", terminal::table(header, rows))
}
