//! The arithmetic that game problems need.
