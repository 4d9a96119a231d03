//! `nimkit template`

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use judge::Protocol;
use problem::Role;

use crate::commands::Status;
use crate::locate::{self, ProblemArg};
use crate::terminal;

/// Add a working generator, brute force, checker, interactor or rules.rs to a problem, for you to adapt
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nimkit template checker 4342")]
pub(crate) struct Args {
    /// The program to add
    #[arg(value_parser = PossibleValuesParser::new(Role::ALL.map(Role::stem)).map(|stem| role(&stem)))]
    program: Role,
    #[command(flatten)]
    problem: ProblemArg,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let ((_, problem), role) = (args.problem.locate()?, args.program);
    ensure!(
        !problem.has(role),
        "{} exists already",
        locate::relative(&problem.path_of(role))
    );
    if let Some(command) = problem.command_of(role) {
        let manifest = problem.manifest_path();
        let manifest = locate::relative(&manifest);
        bail!("the {role} is `{command}`: remove it from {manifest} to write one in Rust");
    }
    terminal::print(format!(
        "Wrote {}\n",
        locate::relative(&problem.add_template(role)?)
    ));
    let protocol = problem.settings.protocol;
    if role.is_referee() && protocol != Protocol::Testlib {
        terminal::warn(format_args!(
            "the template speaks testlib's protocol, but this problem is set to {}",
            protocol.name()
        ));
    }
    Ok(Status::Success)
}

fn role(stem: &str) -> Role {
    Role::ALL
        .into_iter()
        .find(|role| role.stem() == stem)
        .expect("clap has checked the name")
}
