//! `nimkit value`

use std::io::{self, Read};

use anyhow::{Context, Result, ensure};
use lab::appraisal::{Appraisal, MOST_BYTES, who_wins};
use snippets::Side;
use snippets::io::with_stack;
use snippets::partisan::OutcomeClass;

use crate::commands::Status;
use crate::terminal::{self, STRONG, paint};

/// Room for the deepest value, which a main thread on Windows lacks.
const STACK_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimkit value '{2|-1/2} + ^* - (3/4)'
  nimkit value '{0,*|v} + +-1' --json

Write numbers (3, -5/8), nimbers (*, *2), ups and downs (^, ^^, v3), sums of those (1/2^*), options
({0,*|v}, {2|0||0}), switches (+-1), Tiny(2) and Miny(2). Positive values favour Left.")]
pub(crate) struct Args {
    /// Values with + and - between them, in quotes; or - to read them from stdin
    #[arg(allow_hyphen_values = true)]
    expression: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// What the JSON of `solve` also says of a value.
#[derive(serde::Serialize)]
pub(super) struct ValueJson {
    /// `None` if it is too long to print.
    value: Option<String>,
    temperature: String,
    mean: String,
}

#[derive(serde::Serialize)]
struct Json {
    #[serde(flatten)]
    figures: ValueJson,
    outcome: &'static str,
    left_stop: String,
    right_stop: String,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let expression = match args.expression.as_str() {
        "-" => piped()?,
        typed => typed.to_owned(),
    };
    terminal::print(with_stack(STACK_BYTES, || report(&expression, args.json))?);
    Ok(Status::Success)
}

fn piped() -> Result<String> {
    let mut bytes = Vec::new();
    let read = io::stdin()
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes);
    ensure!(
        read.context("cannot read stdin")? <= MOST_BYTES,
        "the expression is too long: the limit is {MOST_BYTES} bytes"
    );
    Ok(String::from_utf8_lossy(&typed::decode(&bytes)).into_owned())
}

fn report(expression: &str, is_json: bool) -> Result<String> {
    let appraisal = Appraisal::read(expression)?;
    let (value, text) = (appraisal.value, appraisal.text()?);
    let [left_stop, right_stop] =
        [Side::Left, Side::Right].map(|side| value.stop(side).to_string());
    let figures = ValueJson::new(Some(text.clone()), &appraisal);
    if !is_json {
        let ValueJson {
            temperature, mean, ..
        } = figures;
        let (text, reason) = (paint(STRONG, text), who_wins(value).replacen('t', "T", 1));
        return Ok(format!(
            "{text}\n{reason}.\nTemperature {temperature}, mean {mean}, stops {left_stop} and {right_stop}.\n"
        ));
    }
    let outcome = match value.outcome_class() {
        OutcomeClass::Left => "left",
        OutcomeClass::Right => "right",
        OutcomeClass::First => "first",
        OutcomeClass::Second => "second",
    };
    let json = Json {
        figures,
        outcome,
        left_stop,
        right_stop,
    };
    Ok(serde_json::to_string(&json)? + "\n")
}

impl ValueJson {
    pub(super) fn new(value: Option<String>, Appraisal { thermograph, .. }: &Appraisal) -> Self {
        Self {
            value,
            temperature: thermograph.temperature().to_string(),
            mean: thermograph.mean().to_string(),
        }
    }
}
