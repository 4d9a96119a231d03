//! A problem's folder: its settings, its cases and its judge.
//!
//! Manifests are read without cargo, so one that is broken stops only its own problem.
//!
//! ```no_run
//! let workspace = problem::Workspace::around(&std::env::current_dir()?)?;
//! let problem = workspace.find("4342")?;
//! let judges = workspace.judges()?;
//! println!("{} is compiled by Rust {}", problem.id, judges.of(&problem)?.rustc);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod additions;
mod attempt;
mod catalog;
mod command_line;
mod compile;
mod contest;
mod error;
mod from_table;
mod judges;
mod names;
mod preferences;
mod problem;
mod profile;
mod role;
mod rules_template;
mod settings;
mod toml_file;
pub mod whole_file;
mod workspace;

pub use additions::Kept;
pub use catalog::Catalog;
pub use command_line::CommandLine;
pub use compile::{Build, CompileError};
pub use contest::{is_letter, letter_in_title};
pub use error::Error;
pub use judges::Judges;
pub use names::{Unknown, check_id};
pub use preferences::Preferences;
pub use problem::Problem;
pub use profile::{Crate, Profile, RustVersion, SourceLimit};
pub use role::Role;
pub use rules_template::{PositionKind, RulesForm, RulesTemplate};
pub use settings::Settings;
pub use workspace::Workspace;
