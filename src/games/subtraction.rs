//! Subtraction games: a move takes from one heap an amount that is in a fixed set.
