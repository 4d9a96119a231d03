//! Handing a solution in.
