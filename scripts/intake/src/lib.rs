//! Gets a problem in: from an id or a URL, from Competitive Companion, or from a folder or zip.
//! Later it can go to the [`Archive`].
//!
//! Every way in ends in [`Draft::add_to`], which overwrites nothing of the user's, writes only
//! under `problems/`, and makes a folder appear whole or not at all.
//!
//! ```no_run
//! let workspace = problem::Workspace::around(&std::env::current_dir()?)?;
//! let draft = intake::Draft::named("https://cses.fi/problemset/task/1094")?;
//! assert_eq!(draft.add_to(&workspace, [])?.problem.id, "cses-1094");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod archive;
mod arrival;
pub mod companion;
mod contest;
mod draft;
mod error;
mod folder;
mod import;
mod manifest;
mod place;
mod samples;
mod setting;
mod sites;
mod staging;
mod template;

pub use archive::Archive;
pub use arrival::Arrival;
pub use contest::Contest;
pub use draft::Draft;
pub use error::Error;
pub use import::{Package, files_with_rules};
pub use manifest::{Adopted, is_stated};
pub use samples::{Added, Sample, has_dialogues};
pub use template::write_template;
