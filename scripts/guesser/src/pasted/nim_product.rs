/// The product of two nimbers of `bits` bits, which is a power of two.
pub(crate) fn nim_product(a: u64, b: u64, bits: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = bits / 2;
    let (mask, times) = ((1 << half) - 1, |x, y| nim_product(x, y, half));
    let (low, high) = (times(a & mask, b & mask), times(a >> half, b >> half));
    let both = times((a ^ (a >> half)) & mask, (b ^ (b >> half)) & mask);
    ((both ^ low) << half) ^ low ^ times(high, 1 << (half - 1))
}
