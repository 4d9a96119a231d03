//! Marking, among many splits, just the few whose values are new.
//!
//! An AVX2 byte shuffle looks up 32 values at once in a table of 128 bits, so the values that are
//! still missing are cut into such tables. Without AVX2, every split is marked.

use std::ops::Range;

use crate::tables::vector::has_avx2;
use crate::tables::Means;

/// The values in one table.
pub const TABLE: usize = 128;
/// The place of a value's byte in the tables must itself fit a byte.
pub const HIGHEST_LIMIT: usize = 256 * 8;
/// The splits that are looked up together.
pub const STRIDE: usize = 128;

/// Some values, as the places of their bytes in the tables, and as those of their bits in a byte.
type Digits = [Vec<u8>; 2];

/// The splits of some rests in which one part lies in a range.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub struct Filter {
    parts: Range<usize>,
    /// A value past so many tables needs no mark.
    tables: usize,
    /// Those of the parts, and of the other parts from the last heap down. `None` without AVX2.
    digits: Option<[Digits; 2]>,
}

impl Filter {
    /// For the rests from `first_rest` on, and `parts` rounded up to whole strides.
    pub fn new(
        values: &[u16],
        first_rest: usize,
        parts: &Range<usize>,
        limit: usize,
        allowed: Means,
    ) -> Self {
        let parts = parts.start..parts.start + parts.len().next_multiple_of(STRIDE);
        let cut = |values: &[u16]| {
            let bytes = values.iter().map(|value| (value / 8) as u8);
            let bits = values.iter().map(|value| (value % 8) as u8);
            [bytes.collect(), bits.collect()]
        };
        let digits = (allowed.shortcuts.avx2 && has_avx2() && !parts.is_empty()).then(|| {
            let mut others = values[first_rest - parts.end..].to_vec();
            others.reverse();
            [cut(&values[parts.clone()]), cut(&others)]
        });
        Self {
            parts,
            tables: limit / TABLE,
            digits,
        }
    }

    /// Sets the byte in `seen` for the value of each split of `rest`.
    #[inline(always)]
    pub fn mark_new(&self, seen: &mut [u8], values: &[u16], rest: usize) {
        #[cfg(target_arch = "x86_64")]
        if let Some(digits) = &self.digits {
            // SAFETY: there are digits only if the processor has AVX2.
            return unsafe { avx2::mark_new(self, digits, seen, values, rest) };
        }
        let others = values[..=rest - self.parts.start].iter().rev();
        for (part, other) in values[self.parts.clone()].iter().zip(others) {
            seen[usize::from(part ^ other)] = 1;
        }
    }
}

/// Each function here needs a processor with AVX2, and nothing else, to be safe.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Digits, Filter, STRIDE, TABLE};
    use crate::tables::vector::window;

    /// The splits that are looked up before the tables take in what was found.
    const ROUND: usize = 8 * STRIDE;

    #[target_feature(enable = "avx2")]
    pub unsafe fn mark_new(
        filter: &Filter,
        [parts, others]: &[Digits; 2],
        seen: &mut [u8],
        values: &[u16],
        rest: usize,
    ) {
        let (start, end) = (filter.parts.start, filter.parts.end);
        let skipped = values.len() - 1 - (rest - start);
        let mut tables = [_mm256_setzero_si256(); 16];
        let tables = &mut tables[..filter.tables];
        let mut news = [[0; 2]; ROUND / STRIDE];
        for from in (0..end - start).step_by(ROUND) {
            fill(tables, seen);
            let news = &mut news[..ROUND.min(end - start - from) / STRIDE];
            let strides = |digit: usize| {
                let others = others[digit][skipped + from..].chunks_exact(STRIDE);
                parts[digit][from..].chunks_exact(STRIDE).zip(others)
            };
            for (new, (bytes, bits)) in news.iter_mut().zip(strides(0).zip(strides(1))) {
                *new = look_up(tables, bytes, bits);
            }
            for (index, mut new) in news.iter().flatten().copied().enumerate() {
                while new != 0 {
                    let part = start + from + 64 * index + new.trailing_zeros() as usize;
                    seen[usize::from(values[part] ^ values[rest - part])] = 1;
                    new &= new - 1;
                }
            }
        }
    }

    /// Writes a bit for each 0 in `seen`. In a group of eight, each table is XORed with the next,
    /// so that the XOR of a table and all later ones gives it back.
    #[inline(always)]
    unsafe fn fill(tables: &mut [__m256i], seen: &[u8]) {
        let zero = _mm256_setzero_si256();
        let mut next = zero;
        for (index, table) in tables.iter_mut().enumerate().rev() {
            let mut words = [0; 4];
            for (quarter, word) in words.iter_mut().enumerate() {
                let bytes = load(&seen[TABLE * index..], quarter);
                *word = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, zero));
            }
            let [a, b, c, d] = words;
            let own = _mm256_setr_epi32(a, b, c, d, a, b, c, d);
            *table = _mm256_xor_si256(own, if index == 7 { zero } else { next });
            next = own;
        }
    }

    /// A bit for each split of a stride whose value is in `tables`.
    #[inline(always)]
    unsafe fn look_up(tables: &[__m256i], bytes: (&[u8], &[u8]), bits: (&[u8], &[u8])) -> [u64; 2] {
        let mut found = [_mm256_setzero_si256(); 4];
        let (lower, upper) = tables.split_at(tables.len().min(8));
        for (tables, flip) in [(lower, 0), (upper, i8::MIN)] {
            if tables.is_empty() {
                break;
            }
            // A shuffle gives 0 for a place from 128 on. So with the places raised by 16 more for
            // each earlier table, a table answers for its own values and the lower ones of its group.
            let flip = _mm256_set1_epi8(flip);
            let raise = _mm256_set1_epi8((128 - 16 * tables.len()) as i8);
            let mut places = found;
            for (quarter, place) in places.iter_mut().enumerate() {
                *place = _mm256_adds_epu8(_mm256_xor_si256(xor(bytes, quarter), flip), raise);
            }
            for &table in tables.iter().rev() {
                for (found, place) in found.iter_mut().zip(&mut places) {
                    *found = _mm256_xor_si256(*found, _mm256_shuffle_epi8(table, *place));
                    *place = _mm256_adds_epu8(*place, _mm256_set1_epi8(16));
                }
            }
        }
        let powers = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        let mut new = [0; 2];
        for (quarter, found) in found.into_iter().enumerate() {
            let bit = _mm256_shuffle_epi8(powers, xor(bits, quarter));
            let is_new = _mm256_cmpeq_epi8(_mm256_and_si256(found, bit), bit);
            new[quarter / 2] |=
                u64::from(_mm256_movemask_epi8(is_new) as u32) << (quarter % 2 * 32);
        }
        new
    }

    #[inline(always)]
    unsafe fn xor((parts, others): (&[u8], &[u8]), quarter: usize) -> __m256i {
        _mm256_xor_si256(load(parts, quarter), load(others, quarter))
    }

    #[inline(always)]
    unsafe fn load(bytes: &[u8], quarter: usize) -> __m256i {
        _mm256_loadu_si256(window::<_, 32>(bytes, 32 * quarter).as_ptr().cast())
    }
}
