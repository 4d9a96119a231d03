//! Getting and practising problems.
