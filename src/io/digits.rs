//! Decimal digits, eight at a time. A word holds one digit a byte, the first in its lowest.

/// Eight `'0'` characters: XOR with it turns characters into digits, and back.
pub(super) const ZEROS: u64 = 0x3030_3030_3030_3030;

/// The number that `text` starts with, and its length. `None` if there is none or it overflows.
#[inline(always)]
pub(super) fn leading_number(text: &[u8; 24]) -> Option<(u64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let mut number = 0u64;
    for start in [0, 8, 16] {
        let word = u64::from_le_bytes(text[start..start + 8].try_into().ok()?) ^ ZEROS;
        let others = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
        if others == 0 {
            number = number.checked_mul(100_000_000)?.checked_add(join(word))?;
            continue;
        }
        let count = others.trailing_zeros() as usize / 8;
        // Two shifts, because one of 64 bits is not allowed.
        let tail = join((word << 8) << (56 - 8 * count));
        let number = number.checked_mul(POWERS[count])?.checked_add(tail)?;
        return (start + count > 0).then_some((number, start + count));
    }
    None
}

/// The number that eight digits spell: neighbours join into pairs, then fours, then all eight.
#[inline(always)]
fn join(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}

/// The eight digits of a number below 10^8. The multiplications divide all lanes at once.
#[inline(always)]
pub(super) fn split(number: u64) -> u64 {
    let halve = |lanes: u64, high: u64, base: u64, width: u32| {
        high | (lanes.wrapping_sub(high.wrapping_mul(base)) << width)
    };
    let fours = halve(number, u64::from(number as u32 / 10_000), 10_000, 32);
    let hundreds = (fours.wrapping_mul(10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = halve(fours, hundreds, 100, 16);
    let tens = (pairs.wrapping_mul(103) >> 10) & 0x000f_000f_000f_000f;
    halve(pairs, tens, 10, 8)
}
