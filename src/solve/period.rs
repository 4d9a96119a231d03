//! Periods of sequences of values.
