//! The discrete logarithm of nimbers, by Pohlig and Hellman's method.

use rustc_hash::FxHashMap;

use super::Nimber;

/// The primes of 2^64 - 1, which is the number of nimbers that have an inverse. None repeats.
const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65_537, 6_700_417];

impl Nimber {
    /// The least `x` for which `base.pow(x)` is this nimber, if any. It costs about 9000 products.
    ///
    /// ```
    /// use snippets::math::Nimber;
    /// assert_eq!(Nimber(10).log(Nimber(8)), Some(4));
    /// assert_eq!(Nimber(2).log(Nimber(8)), None);
    /// ```
    pub fn log(self, base: Self) -> Option<u64> {
        if self.0 == 0 || base.0 == 0 {
            return (0..2).find(|&exponent| base.pow(exponent) == self);
        }
        // The exponent is known modulo `modulus`, which grows to the order of `base`.
        let (mut exponent, mut modulus) = (0, 1);
        for prime in PRIMES {
            let [power, base] = [self, base].map(|nimber| nimber.pow(u64::MAX / prime));
            if base != Self(1) {
                exponent +=
                    modulus * steps_to(power / base.pow(exponent), base.pow(modulus), prime)?;
                modulus *= prime;
            }
        }
        (base.pow(exponent) == self).then_some(exponent)
    }
}

/// The logarithm of `power` to a `base` of the given `order`, by baby steps and giant steps.
fn steps_to(mut power: Nimber, base: Nimber, order: u64) -> Option<u64> {
    let stride = (order as f64).sqrt() as u64 + 1;
    let (mut babies, mut baby) = (FxHashMap::default(), Nimber(1));
    for step in 0..stride {
        babies.insert(baby, step);
        baby = baby * base;
    }
    let back = baby.inverse()?;
    (0..stride).find_map(|strides| {
        let steps = babies.get(&power).map(|step| strides * stride + step);
        power = power * back;
        steps
    })
}
