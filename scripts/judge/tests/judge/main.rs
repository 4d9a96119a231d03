//! The judge, through its public interface. The programs under test are shell scripts.

mod cases;
#[cfg(unix)]
mod checkers;
mod comparing;
#[cfg(unix)]
mod interactors;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod named_files;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod support;
