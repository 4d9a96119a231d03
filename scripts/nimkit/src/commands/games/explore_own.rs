//! `nimkit explore` on a `rules.rs` that has its own `fn grundy` or `fn wins`.

use anyhow::Result;
use lab::prover::{self, Claim};

use super::explore_proof::{self, Examiner, Standing};
use super::{explore_report, guess};
use crate::terminal::{self, STRONG, paint};

/// A function of the user's, and what the prover made of it.
pub(super) struct Own {
    name: &'static str,
    rust: String,
    standing: Standing,
}

/// Empty if the file has no such function, or a kind of game that has no proofs.
pub(super) fn examine(examiner: &Examiner) -> Vec<Own> {
    let functions = prover::own_functions(examiner.rules.text());
    if !examiner.can_prove() {
        for (name, _) in functions {
            terminal::warn(format_args!(
                "`fn {name}` is not used: games with draws or scores have no proofs"
            ));
        }
        return Vec::new();
    }
    let own = |(name, rust): (_, String)| {
        let standing = examiner.on_all(Claim::Own(name), &rust);
        Own {
            name,
            rust,
            standing,
        }
    };
    functions.into_iter().map(own).collect()
}

pub(super) fn is_unrefuted(all: &[Own]) -> bool {
    all.iter()
        .all(|own| !matches!(own.standing, Standing::Refuted { .. }))
}

pub(super) fn print(all: &[Own]) {
    let text = |Own {
                    name,
                    rust,
                    standing,
                }: &Own| {
        let title = paint(STRONG, format!("Your `fn {name}`"));
        match standing {
            Standing::Proved(_) => format!("{title}\n{}\n{rust}", standing.text()),
            Standing::Refuted { .. } => format!("{title}\n{}", standing.text()),
            _ => format!("{title} is not proved.\n{}", standing.text()),
        }
    };
    terminal::print(Vec::from_iter(all.iter().map(text)).join("\n"));
}

pub(super) fn json(all: &[Own]) -> Result<String> {
    let found = is_unrefuted(all);
    let each = |field: fn(&Own) -> Option<String>| {
        let fields = all.iter().map(field).collect::<Option<Vec<_>>>();
        fields.filter(|_| found).map(|fields| fields.join("\n"))
    };
    let standings = Vec::from_iter(all.iter().map(|own| Some(own.standing.clone())));
    Ok(serde_json::to_string(&explore_report::Json {
        guessed: guess::Json {
            found,
            formula: each(|own| Some(format!("`fn {}` of rules.rs", own.name))),
            rust: each(|own| Some(own.rust.clone())),
            at: None,
            holds: each(|own| own.standing.domain()),
        },
        proof: explore_proof::Json::new(&standings),
        outcomes_only: all.iter().all(|own| own.name == "wins"),
    })?)
}
