//! The solvers against plain recursion, closed forms and published figures.

mod grundy;
mod limits;
mod matching;
mod mixed;
mod outcome;
mod partisan;
mod rectangle;
mod retrograde;
mod scoring;
