//! Runs of plain numbers, read with AVX2. The reader's own loop is the portable twin.

use std::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_cmpgt_epi8, _mm256_madd_epi16, _mm256_maddubs_epi16,
    _mm256_movemask_epi8, _mm256_packus_epi32, _mm256_set1_epi16, _mm256_set1_epi32,
    _mm256_set1_epi8, _mm256_sub_epi8,
};
use std::mem::transmute;

/// The width of a vector. A number is loaded by its end, so this many bytes must come before it.
pub(super) const WIDTH: usize = 32;

/// Adds numbers from `text[start..]` to `values` until it has `count`, and returns where it stopped.
///
/// It stops before anything but an unsigned number that fits, with one space or newline after it.
///
/// # Safety
///
/// The processor must have `avx2`.
#[target_feature(enable = "avx2")]
pub(super) unsafe fn take_run<T: TryFrom<u64>>(
    text: &[u8],
    mut start: usize,
    line: &mut u64,
    values: &mut Vec<T>,
    count: usize,
) -> usize {
    // From index `length` on, this keeps the digits of a vector's last `length` characters.
    let mut masks = [0x0f; 2 * WIDTH];
    masks[..WIDTH].fill(0);
    // Three numbers of any length fit two vectors, so one search for their ends serves them all.
    while let (Some(window), 3..) = (
        text.get(start - WIDTH..start + 2 * WIDTH),
        count - values.len(),
    ) {
        // SAFETY: the caller vouches for the feature.
        let mut ends =
            unsafe { non_digits(&window[WIDTH..]) | (non_digits(&window[2 * WIDTH..]) << WIDTH) };
        let mut first = 0;
        for _ in 0..3 {
            let end = ends.trailing_zeros() as usize;
            let (length @ 1..=20, Some(&separator @ (b' ' | b'\n'))) =
                (end - first, window.get(WIDTH + end))
            else {
                return start + first;
            };
            // SAFETY: the caller vouches for the feature.
            let value = unsafe { number(&window[end..], &masks[length..]) };
            let Some(Ok(value)) = value.map(T::try_from) else {
                return start + first;
            };
            values.push(value);
            *line += u64::from(separator == b'\n');
            (first, ends) = (end + 1, ends & (ends - 1));
        }
        start += first;
    }
    start
}

/// A bit for each character of the first vector of `text` that is not a digit.
#[inline(always)]
unsafe fn non_digits(text: &[u8]) -> u64 {
    // SAFETY: it is only inlined into `take_run`, which has the feature.
    unsafe {
        // This makes the digits the ten lowest signed bytes.
        let lowered = _mm256_sub_epi8(load(text), _mm256_set1_epi8((b'0' + 128) as i8));
        let others = _mm256_cmpgt_epi8(lowered, _mm256_set1_epi8(i8::MIN + 9));
        u64::from(_mm256_movemask_epi8(others) as u32)
    }
}

/// The number in the characters of `text` that `mask` keeps, at most 20, if it fits.
#[inline(always)]
unsafe fn number(text: &[u8], mask: &[u8]) -> Option<u64> {
    // SAFETY: it is only inlined into `take_run`, which has the feature. Any bits are integers.
    let [_, high, _, _, middle, low, _, _] = unsafe {
        let digits = _mm256_and_si256(load(text), load(mask));
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((1 << 8) + 10));
        let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32((1 << 16) + 100));
        let fours = _mm256_packus_epi32(fours, fours);
        let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32((1 << 16) + 10_000));
        transmute::<__m256i, [u32; 8]>(eights).map(u64::from)
    };
    high.checked_mul(10u64.pow(16))?
        .checked_add(middle * 10u64.pow(8) + low)
}

#[inline(always)]
fn load(bytes: &[u8]) -> __m256i {
    let bytes = bytes[..WIDTH]
        .try_into()
        .expect("the slice has that length");
    // SAFETY: any 32 bytes are a vector.
    unsafe { transmute::<[u8; WIDTH], __m256i>(bytes) }
}
