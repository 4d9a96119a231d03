//! Functions that are both run here and pasted into the printed Rust, so that the two agree.
//!
//! Each file is pasted whole: it needs nothing but Rust 1.73 and the files pasted beside it.

// `is_multiple_of` is not in Rust 1.73.
#![allow(clippy::manual_is_multiple_of)]

macro_rules! pasted {
    ($($function:ident $source:ident),* $(,)?) => {$(
        include!(concat!(stringify!($function), ".rs"));
        pub(super) const $source: &str = include_str!(concat!(stringify!($function), ".rs"));
    )*};
}

pasted! {
    beatty BEATTY,
    fibonacci FIBONACCI,
    gcd GCD,
    in_beatty IN_BEATTY,
    in_golden_cone IN_GOLDEN_CONE,
    is_wythoff_pair IS_WYTHOFF_PAIR,
    least_fibonacci_term LEAST_FIBONACCI_TERM,
    lowest_bit LOWEST_BIT,
    odd_part ODD_PART,
    prime_exponents PRIME_EXPONENTS,
    square_root SQUARE_ROOT,
}
