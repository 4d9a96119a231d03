//! One module for each game: its rules and its fast solution.
//!
//! The modules use the same names for the same things:
//!
//! | Function | Gives |
//! |---|---|
//! | `moves(&position, \|next\| ...)` | the rules: each position that one move reaches |
//! | `outcome`, `misere_outcome` | who wins in normal and in misere play |
//! | `grundy` | the Grundy value, where the game has one |
//! | `winning_move(&position, play)` | a move that leaves the opponent lost |

pub mod euclid;
pub mod euclid_equal;
pub mod grundy;
pub mod nim;
pub mod octal;
pub mod subtraction;
