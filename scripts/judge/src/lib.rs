//! Runs a program on cases under limits, and gives verdicts.
//!
//! ```no_run
//! use judge::{Case, Judge, Program};
//!
//! let solution = Program::new("target/release/boj-11868");
//! for case in Case::find_all("problems/boj-11868/samples".as_ref())? {
//!     let report = Judge::default().case(&solution, &case)?;
//!     println!("{} {}\n{}", case.name, report.verdict, report.details());
//! }
//! # Ok::<(), judge::Error>(())
//! ```

mod case;
mod compare;
mod dialogue;
mod error;
mod excerpt;
mod interaction;
pub mod interrupt;
mod judge;
mod limits;
mod live;
mod named_files;
pub mod names;
mod os;
mod process;
mod program;
mod protocol;
mod referee;
mod report;
mod schedule;
mod spool;
mod stress;
pub mod text;

pub use case::{Case, CaseSet, Unused};
pub use compare::{Comparison, Mode, Tolerance};
pub use error::{Error, Expected};
pub use excerpt::head as first_lines;
pub use interrupt::TempFolder;
pub use judge::Judge;
pub use limits::{Bytes, Limits, Seconds};
pub use named_files::{FileName, NamedFiles, RunFolder};
pub use process::Usage;
pub use program::Program;
pub use protocol::Protocol;
pub use report::{Report, Verdict};
pub use schedule::{Draw, LARGEST_SIZE, Plan, Tally};
pub use stress::{Failure, Round, Stress};
