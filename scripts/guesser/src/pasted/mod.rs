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
    block_lengths BLOCK_LENGTHS,
    digits DIGITS,
    fibonacci FIBONACCI,
    gaps GAPS,
    gcd GCD,
    in_beatty IN_BEATTY,
    in_golden_cone IN_GOLDEN_CONE,
    inversions INVERSIONS,
    is_wythoff_pair IS_WYTHOFF_PAIR,
    least_fibonacci_term LEAST_FIBONACCI_TERM,
    least_prime_factor LEAST_PRIME_FACTOR,
    lowest_bit LOWEST_BIT,
    nim_product NIM_PRODUCT,
    odd_part ODD_PART,
    places_of_odd PLACES_OF_ODD,
    prime_count PRIME_COUNT,
    prime_exponents PRIME_EXPONENTS,
    sorted SORTED,
    square_root SQUARE_ROOT,
    tally TALLY,
    triangular_root TRIANGULAR_ROOT,
    uneven_bits UNEVEN_BITS,
    without_last WITHOUT_LAST,
}
