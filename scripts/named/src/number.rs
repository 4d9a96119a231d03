//! Numbers as problem statements give them.

/// Reads `1000`, `1_000`, `1e18` or `2^60`.
pub fn whole_number(text: &str) -> Result<u64, &'static str> {
    let text = text.trim().replace('_', "");
    let power = |base: u64, exponent: &str| base.checked_pow(exponent.parse().ok()?);
    let value = || match (text.split_once('^'), text.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => power(base.parse().ok()?, exponent),
        (_, Some((digits, zeros))) => power(10, zeros)?.checked_mul(digits.parse().ok()?),
        _ => text.parse().ok(),
    };
    value().ok_or("expected a whole number from 0 to 2^64 - 1")
}
