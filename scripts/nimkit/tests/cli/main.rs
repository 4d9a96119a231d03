//! Tests that run the real binary, as one test program: each further one would cost a link.

mod guess;
mod judges;
mod support;
