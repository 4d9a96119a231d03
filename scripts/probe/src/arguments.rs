//! The numbers that head a row of a table.

/// As in `snippets`, but it also leads back from the numbers.
pub trait Arguments {
    /// Whether any count of numbers will do.
    const IS_LIST: bool = false;

    /// The numbers, in order.
    fn numbers(&self) -> Vec<u64>;

    /// What has these numbers. A type of the user's own can only be sought among a table's rows.
    fn from_numbers(_: &[u64]) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

impl Arguments for u64 {
    fn numbers(&self) -> Vec<u64> {
        vec![*self]
    }

    fn from_numbers(numbers: &[u64]) -> Option<Self> {
        numbers.try_into().ok().map(|[only]: [u64; 1]| only)
    }
}

impl Arguments for (u64, u64) {
    fn numbers(&self) -> Vec<u64> {
        vec![self.0, self.1]
    }

    fn from_numbers(numbers: &[u64]) -> Option<Self> {
        numbers.try_into().ok().map(|[a, b]: [u64; 2]| (a, b))
    }
}

impl Arguments for Vec<u64> {
    const IS_LIST: bool = true;

    fn numbers(&self) -> Vec<u64> {
        self.clone()
    }

    fn from_numbers(numbers: &[u64]) -> Option<Self> {
        Some(numbers.to_vec())
    }
}

/// A position under its numbers, for a survey that prints.
pub struct Row<P>(pub Vec<u64>, pub P);

impl<P> snippets::solve::survey::Arguments for Row<P> {
    fn numbers(&self) -> Vec<u64> {
        self.0.clone()
    }
}
