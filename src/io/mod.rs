//! Reading, writing and running a solution.
