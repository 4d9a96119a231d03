//! A game and a position from the command line.

use anyhow::Result;
use lab::games::{Game, GameError, Position, catalogue, read_game};
use snippets::{Play, Side};

use super::own_game;
use crate::terminal;

#[derive(clap::Args)]
pub(super) struct PositionArgs {
    /// The game, such as nim, sub:1,3,4, chomp, or rules:ID for a problem's rules.rs; --help lists them all
    game: String,
    /// The position: for most games, the heaps. Then `+` and another game make a sum
    #[arg(allow_negative_numbers = true)]
    position: Vec<String>,
    /// Whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    /// Who moves, in a game such as domineering where the players' moves differ
    #[arg(long, value_name = "SIDE", default_value = "left", ignore_case = true)]
    player: Player,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Player {
    Left,
    Right,
}

impl PositionArgs {
    pub(super) fn read(&self) -> Result<(Game, Position)> {
        let play = if self.misere {
            Play::Misere
        } else {
            Play::Normal
        };
        let (game, position) = read(&self.game, &self.position, play)?;
        let mover = match self.player {
            Player::Left => Side::Left,
            Player::Right => Side::Right,
        };
        Ok((game, position.with_mover(mover)))
    }
}

/// A game or a sum, from the catalogue or from a problem's rules.
pub(super) fn read(game: &str, words: &[String], play: Play) -> Result<(Game, Position)> {
    let mut surveys = Vec::new();
    let find = |name: &str| match own_game::named(name) {
        Ok(None) => name.parse(),
        Ok(Some(survey)) => {
            surveys.push(survey.clone());
            Ok(survey.game())
        }
        Err(error) => Err(GameError::Other(
            error.reallocate_into_boxed_dyn_error_without_backtrace(),
        )),
    };
    let read = read_game(game, words, play, find);
    let strays = surveys
        .iter()
        .filter_map(|survey| survey.program().stray_output());
    strays.for_each(terminal::warn);
    read.map_err(own_game::blame)
}

/// Every game's name with an example, and then `examples`.
pub(super) fn long_help(examples: &str) -> String {
    let entries = catalogue().chain([&own_rules::ENTRY]);
    let rows = entries.map(|entry| [format!("  {}", entry.pattern), entry.example.to_owned()]);
    let header = ["Games:", "For example:"].map(str::to_owned);
    format!("{}\n{examples}", terminal::table(header, rows))
}
