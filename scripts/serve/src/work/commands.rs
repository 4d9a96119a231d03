//! Jobs on the user's own code. They run nimkit's commands, so the page says what the terminal would.

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use problem::{Problem, Role, Workspace};
use serde_json::{Value, json};

use crate::course::{NO_WORKSPACE, own_problem};

/// What a command printed.
pub(super) struct Printed {
    pub results: String,
    /// Its warnings, and the compiler's.
    pub notes: String,
}

/// What `nimkit test ID --json` says.
pub(super) fn verdict(id: &str) -> Result<Value> {
    let Printed { results, notes } = nimkit(&["test", "--json"], &located(id)?)?;
    let summary: Value = serde_json::from_str(&results)?;
    Ok(json!({ "passed": summary["passed"], "cases": summary["cases"], "notes": notes }))
}

/// What `nimkit explore ID FLAG` prints.
pub(super) fn explore(id: &str, flag: &str) -> Result<Printed> {
    let problem = located(id)?;
    // The command would write one.
    ensure!(
        problem.has(Role::Rules),
        "{id} has no rules.rs: `nimkit explore {id}` writes one"
    );
    nimkit(&["explore", flag], &problem)
}

fn located(id: &str) -> Result<Problem> {
    let workspace = Workspace::around(&env::current_dir()?)
        .ok()
        .context(NO_WORKSPACE)?;
    own_problem(&workspace, id)
}

/// A command that gives no results has failed, and its notes say why.
fn nimkit(words: &[&str], problem: &Problem) -> Result<Printed> {
    let mut command = Command::new(env::current_exe()?);
    command
        .args(words)
        .args(["--", &problem.id])
        .env("NO_COLOR", "1");
    let output = command.output().context("cannot run nimkit")?;
    let [results, notes] = [output.stdout, output.stderr]
        .map(|bytes| String::from_utf8_lossy(&bytes).trim().to_owned());
    ensure!(!results.is_empty(), "{notes}");
    Ok(Printed { results, notes })
}
