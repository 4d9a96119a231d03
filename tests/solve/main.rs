//! The solvers against plain recursion, closed forms and published figures.

mod arena;
mod blossom;
mod grundy;
mod limits;
mod matching;
mod matrix_game;
mod mixed;
mod outcome;
mod partisan;
mod rectangle;
mod reroot;
mod retrograde;
mod scoring;
mod smith;
