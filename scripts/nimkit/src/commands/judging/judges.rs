//! `nimkit judges`

use anyhow::Result;
use problem::Profile;

use crate::commands::Status;
use crate::{locate, terminal};

/// Show what each judge compiles with, and what it allows
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nimkit judges atcoder")]
pub(crate) struct Args {
    /// Show only this judge, with its flags and crates
    name: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let judges = locate::judges()?;
    let shown = match &args.name {
        Some(name) => vec![judges.named(name)?],
        None => judges.iter().collect(),
    };
    let header = ["judge", "rustc", "editions", "source", "stack", "assumed"].map(String::from);
    let rows = shown.iter().map(|profile| row(profile));
    terminal::print(terminal::table(header, rows));
    if let (Some(_), [profile]) = (&args.name, &shown[..]) {
        terminal::print(format_args!("\nflags: {}\n", profile.flags.join(" ")));
        for (name, offered) in &profile.crates {
            let line = format!(
                "crate: {name} {} {}",
                offered.version,
                offered.features.join(" ")
            );
            terminal::print(format_args!("{}\n", line.trim_end()));
        }
    }
    Ok(Status::Success)
}

fn row(profile: &Profile) -> [String; 6] {
    [
        profile.name.clone(),
        profile.rustc.to_string(),
        profile.editions.join(", "),
        profile.source_limit.to_string(),
        profile
            .stack
            .map_or("unlimited".to_owned(), |stack| stack.to_string()),
        profile.assumed.join(", "),
    ]
}
