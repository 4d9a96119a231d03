//! The values that XORs of given numbers can make.

/// A basis of the values that XORs of the inserted numbers can make. Each call is O(rank).
///
/// ```
/// use snippets::math::XorBasis;
/// let mut basis: XorBasis = [0b110, 0b011].into_iter().collect();
/// assert!(!basis.insert(0b101));
/// assert_eq!((basis.rank(), basis.max_xor(1)), (2, 0b111));
/// ```
#[derive(Clone, Debug, Default)]
pub struct XorBasis {
    /// In falling order, each with a top bit of its own.
    vectors: Vec<u64>,
}

impl XorBasis {
    /// The basis that makes only 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `value`, and says whether it was new: not an XOR of earlier ones.
    pub fn insert(&mut self, value: u64) -> bool {
        let rest = self.min_xor(value);
        if rest != 0 {
            let place = self.vectors.partition_point(|&vector| vector > rest);
            self.vectors.insert(place, rest);
        }
        rest != 0
    }

    /// Whether some of the inserted numbers, or none, XOR to `value`.
    pub fn contains(&self, value: u64) -> bool {
        self.min_xor(value) == 0
    }

    /// The number of independent values: the basis makes `2^rank` in all.
    pub fn rank(&self) -> usize {
        self.vectors.len()
    }

    /// The least XOR of `start` with a value that the basis makes.
    pub fn min_xor(&self, start: u64) -> u64 {
        let vectors = self.vectors.iter();
        vectors.fold(start, |least, vector| least.min(least ^ vector))
    }

    /// The greatest XOR of `start` with a value that the basis makes.
    pub fn max_xor(&self, start: u64) -> u64 {
        !self.min_xor(!start)
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut basis = Self::new();
        for value in values {
            basis.insert(value);
        }
        basis
    }
}
