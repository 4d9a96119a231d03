//! `nimkit period`

use anyhow::{Context, Result, ensure};
use lab::games::Game;
use lab::number::whole_number;
use lab::values::{PeriodSearch, QuotientSearch, Reach, Values};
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
  nimkit period octal:0.77 --misere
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
    /// The last move loses: give the period and the order of the misere quotient
    #[arg(long)]
    misere: bool,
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

impl Json {
    fn of(period: Option<Period>) -> Self {
        Self {
            preperiod: period.map(|period| period.preperiod),
            period: period.map(|period| period.length),
            proved: period.is_some_and(|period| period.proved),
        }
    }
}

#[derive(serde::Serialize)]
struct MisereJson {
    #[serde(flatten)]
    period: Json,
    order: u128,
    losing: usize,
    /// The largest heap for which the figures hold, unless they hold for all.
    up_to: Option<u64>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    if args.misere {
        return run_misere(args);
    }
    let PeriodSearch { period, mut values } = search(args)?;
    let last = values.last();
    if args.json {
        let json = serde_json::to_string(&Json::of(period))?;
        terminal::print(format_args!("{json}\n"));
    } else {
        let shown = period.map(|period| repeating_values(period, &mut values));
        terminal::print(headline(period, last) + &shown.unwrap_or_default());
    }
    if period.is_none() {
        note_the_end(last);
    }
    Ok(Status::success_if(period.is_some()))
}

fn run_misere(args: &Args) -> Result<Status> {
    ensure!(
        !own_game::is_named(&args.game),
        "a misere period is that of a quotient, which rules.rs does not give: try `nimkit table --misere`"
    );
    let (game, reach) = game_and_reach(args)?;
    let QuotientSearch {
        period,
        last,
        order,
        losing,
        limit,
    } = QuotientSearch::of(&game, reach, &mut table_progress::reporter(reach))?;
    let up_to = (!period.is_some_and(|period| period.proved)).then_some(last);
    if args.json {
        let period = Json::of(period);
        let json = serde_json::to_string(&MisereJson {
            period,
            order,
            losing,
            up_to,
        })?;
        terminal::print(format_args!("{json}\n"));
    } else {
        let scope = up_to.map_or("For heaps of any size".to_owned(), |last| {
            format!("Up to heap {last}")
        });
        terminal::print(format_args!(
            "{}{scope}, the misere quotient has order {}. Losing elements: {losing}.\n",
            headline(period, last),
            paint(STRONG, order)
        ));
    }
    match limit {
        Some(limit) => terminal::note(format_args!("Past heap {last} the quotient {limit}.")),
        None if period.is_none() => note_the_end(last),
        None => {}
    }
    Ok(Status::success_if(period.is_some()))
}

fn note_the_end(last: u64) {
    terminal::note(format_args!(
        "The search ended at heap {last}; --to and --budget set how far it goes."
    ));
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
    let (game, reach) = game_and_reach(args)?;
    Ok(PeriodSearch::of(
        &game,
        reach,
        &mut table_progress::reporter(reach),
    )?)
}

fn game_and_reach(args: &Args) -> Result<(Game, Reach)> {
    let game: Game = args.game.parse()?;
    let reach = Reach {
        last: args.to.unwrap_or_else(|| Reach::usual_last(&game)),
        budget: args.budget,
    };
    Ok((game, reach))
}

fn headline(period: Option<Period>, last: u64) -> String {
    let Some(period) = period else {
        return format!("Period: none found up to {last}.\n");
    };
    let standing = if period.proved {
        paint(GOOD, "proved").to_string()
    } else {
        format!("{}, seen up to {last}", paint(CAUTION, "not proved"))
    };
    format!(
        "Period {}, preperiod {}: {standing}.\n",
        paint(STRONG, period.length),
        paint(STRONG, period.preperiod),
    )
}

fn repeating_values(period: Period, values: &mut Values) -> String {
    let Period {
        preperiod, length, ..
    } = period;
    let shown = values
        .iter_from(preperiod)
        .take(length.min(MOST_SHOWN) as usize);
    let shown: String = shown.map(|value| format!(" {value}")).collect();
    let more = if length > MOST_SHOWN { " ..." } else { "" };
    format!("From heap {preperiod} on:{shown}{more}\n")
}
