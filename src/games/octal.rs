//! Octal games: the digits of a code say what may remain of a heap after a move.
