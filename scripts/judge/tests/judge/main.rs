//! The judge, through its public interface. The programs under test are scripts for `puppet`.

mod cases;
mod checkers;
mod comparing;
mod interactors;
mod limits;
mod named_files;
mod stress;
mod support;
