//! `nimkit period`

use anyhow::{Context, Result};
use lab::games::Game;
use lab::number::whole_number;
use lab::values::{PeriodSearch, Reach, Values};
use own_rules::Rows;
use snippets::Play;
use snippets::solve::period::Period;

use super::{own_game, table_progress};
use crate::commands::Status;
use crate::terminal::{self, CAUTION, GOOD, STRONG, paint};

/// The most values of a period that are shown.
const MOST_SHOWN: u64 = 40;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimkit period kayles
  nimkit period octal:0.16 --json
  nimkit period octal:0.6 --to 1e8 --budget 1e11")]
pub(crate) struct Args {
    /// A game of one heap, such as sub:1,3,4, octal:0.137 or grundy; or rules:ID for a problem's rules.rs
    game: String,
    /// The last heap to look at; at most 1e8 [default: 1e7, or 5000 for a game such as nim]
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    to: Option<u64>,
    /// The most work to do; a step is roughly a nanosecond
    #[arg(long, value_name = "STEPS", value_parser = whole_number, default_value = "1e10")]
    budget: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    preperiod: Option<u64>,
    period: Option<u64>,
    proved: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let PeriodSearch { period, mut values } = search(args)?;
    let last = values.last();
    if args.json {
        let json = serde_json::to_string(&Json {
            preperiod: period.map(|period| period.preperiod),
            period: period.map(|period| period.length),
            proved: period.is_some_and(|period| period.proved),
        })?;
        terminal::print(format_args!("{json}\n"));
    } else if let Some(period) = period {
        terminal::print(statement(period, &mut values));
    } else {
        terminal::print(format_args!("Period: none found up to {last}.\n"));
    }
    if period.is_none() {
        terminal::note(format_args!(
            "The search ended at heap {last}; --to and --budget set how far it goes."
        ));
    }
    Ok(Status::success_if(period.is_some()))
}

fn search(args: &Args) -> Result<PeriodSearch> {
    if let Some(survey) = own_game::named(&args.game)? {
        let rows = Rows {
            last: args.to,
            length: None,
        };
        let values = own_game::single_heaps(&own_game::table(&survey, rows, Play::Normal)?);
        return values.map(PeriodSearch::among).context(
            "a period needs the Grundy values of single heaps from 0 on: for these rules, try `nimkit explore`",
        );
    }
    let game: Game = args.game.parse()?;
    let reach = Reach {
        last: args.to.unwrap_or_else(|| Reach::usual_last(&game)),
        budget: args.budget,
    };
    Ok(PeriodSearch::of(
        &game,
        reach,
        &mut table_progress::reporter(reach),
    )?)
}

fn statement(period: Period, values: &mut Values) -> String {
    let Period {
        preperiod, length, ..
    } = period;
    let standing = if period.proved {
        paint(GOOD, "proved").to_string()
    } else {
        let last = values.last();
        format!("{}, seen up to {last}", paint(CAUTION, "not proved"))
    };
    let shown = values
        .iter_from(preperiod)
        .take(length.min(MOST_SHOWN) as usize);
    let shown: String = shown.map(|value| format!(" {value}")).collect();
    let more = if length > MOST_SHOWN { " ..." } else { "" };
    format!(
        "Period {}, preperiod {}: {standing}.\nFrom heap {preperiod} on:{shown}{more}\n",
        paint(STRONG, length),
        paint(STRONG, preperiod),
    )
}
