//! Grundy's game: a move splits one heap into two non-empty heaps of different sizes.
