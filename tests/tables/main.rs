//! Games on heaps and their tables, against the rules and against published figures.

mod periods;
mod strategy;
