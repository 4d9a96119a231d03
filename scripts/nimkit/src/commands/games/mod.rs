//! Studying games.
