//! The solvers against plain recursion, closed forms and published figures.

mod grundy;
mod limits;
mod matching;
mod outcome;
mod partisan;
mod retrograde;
mod scoring;
