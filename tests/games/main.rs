//! The games against their rules and against published figures.

mod against_rules;
mod counts;
mod euclid;
mod extremes;
mod heap_figures;
mod nim;
mod own_game;
mod plain_calls;
mod rows;
mod samples;
mod scoring;
mod shape_figures;
