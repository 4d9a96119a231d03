//! The minimum excluded value.

/// The least non-negative integer that is not among `values`. O(n), for any integer type.
///
/// It allocates nothing while the values are below 64.
///
/// ```
/// assert_eq!(snippets::math::mex([0, 1, 3, 1]), 2);
/// ```
///
/// # Panics
///
/// If the answer does not fit the type, as when all 256 values of `u8` are present.
pub fn mex<T: TryInto<usize> + TryFrom<usize>>(values: impl IntoIterator<Item = T>) -> T {
    let mut small = 0u64;
    let mut large = Vec::new();
    for value in values {
        // Matching on the call itself would drop its error at another time in edition 2024.
        let value = value.try_into();
        match value {
            Ok(value @ 0..=63) => small |= 1 << value,
            Ok(value) => large.push(value - 64),
            Err(_) => {}
        }
    }
    let mut least = small.trailing_ones() as usize;
    if least == 64 {
        let mut seen = vec![false; large.len()];
        for value in large {
            if let Some(seen) = seen.get_mut(value) {
                *seen = true;
            }
        }
        least += seen.iter().take_while(|&&seen| seen).count();
    }
    T::try_from(least).unwrap_or_else(|_| panic!("the mex, {least}, does not fit its type"))
}
