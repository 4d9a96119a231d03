//! Brings a workspace from an earlier release up to this one.
//!
//! Three versions of each file decide what happens to it: the one that nimkit wrote, of which the
//! [`Record`] has a fingerprint, the one that is there now, and this release's. A [`Plan`] lists the
//! outcome, and [`Plan::apply`] carries it out whole or not at all.

mod apply;
mod error;
mod merge;
mod plan;
mod record;
mod release;

pub use apply::{Applied, Checking};
pub use error::Error;
pub use plan::{Action, Change, Plan};
pub use record::{RECORD, Record};
pub use release::{EXAMPLE, File, Release, problem_of};
