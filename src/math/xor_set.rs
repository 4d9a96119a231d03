//! A set of Grundy values that can be shifted by XOR and merged, as games on trees need.

use std::mem;

/// A set of `u64` with XOR on all members, union and mex.
///
/// [`xor_all`](Self::xor_all) is O(1). With members of b bits, the other operations are O(b), and
/// all merges together cost O(b) for each member ever inserted. A member takes about 80 bytes.
///
/// ```
/// use snippets::math::XorSet;
/// let mut set = XorSet::from_iter([1, 3]);
/// set.xor_all(1);
/// set.merge(XorSet::from_iter([1, 2, 7]));
/// assert_eq!((set.to_vec(), set.mex()), (vec![0, 1, 2, 7], 3));
/// ```
#[derive(Clone, Debug, Default)]
pub struct XorSet {
    root: Option<Node>,
}

/// A binary trie with no chains of single children. Its members are those of its `halves`, or just
/// 0 if it has none, each XOR `mask`.
#[derive(Clone, Debug, Default)]
struct Node {
    mask: u64,
    len: u64,
    /// The members of the halves are below 2^bits, and the top one of those bits tells the half.
    bits: u32,
    halves: Option<Box<[Node; 2]>>,
}

impl XorSet {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        self.root.as_ref().map_or(0, |root| root.len as usize)
    }

    /// Whether there is no member.
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// Adds `value`, and says whether it was new.
    pub fn insert(&mut self, value: u64) -> bool {
        let before = self.len();
        let root = Some(Node {
            mask: value,
            len: 1,
            ..Node::default()
        });
        self.merge(Self { root });
        self.len() > before
    }

    /// Replaces each member by its XOR with `mask`.
    pub fn xor_all(&mut self, mask: u64) {
        if let Some(root) = &mut self.root {
            root.mask ^= mask;
        }
    }

    /// Adds every member of `other`.
    pub fn merge(&mut self, other: Self) {
        match (&mut self.root, other.root) {
            (Some(root), Some(other)) => root.absorb(other),
            (root @ None, other) => *root = other,
            (_, None) => {}
        }
    }

    /// Whether `value` is a member.
    pub fn contains(&self, mut value: u64) -> bool {
        let mut next = self.root.as_ref();
        while let Some(node) = next {
            value ^= node.mask;
            next = node.halves.as_ref().map(|halves| &halves[node.half(value)]);
        }
        value == 0 && !self.is_empty()
    }

    /// The least value that is not a member.
    pub fn mex(&self) -> u64 {
        // Everything below `least` is a member, and only `next` can hold `least` itself.
        let (mut least, mut mask, mut next) = (0, 0, self.root.as_ref());
        while let Some(node) = next {
            mask ^= node.mask;
            if bit_length(mask ^ least) > node.bits {
                break;
            }
            let Some(halves) = &node.halves else {
                return least + 1;
            };
            let mut half = node.half(mask);
            if halves[half].len == 1 << (node.bits - 1) {
                least += halves[half].len;
                half ^= 1;
            }
            next = Some(&halves[half]);
        }
        least
    }

    /// The members, in rising order. O(len).
    pub fn to_vec(&self) -> Vec<u64> {
        let mut members = Vec::new();
        let mut stack = Vec::from_iter(self.root.iter().map(|root| (root, root.mask)));
        while let Some((node, mask)) = stack.pop() {
            let Some(halves) = &node.halves else {
                members.push(mask);
                continue;
            };
            let low = node.half(mask);
            stack.extend([&halves[low ^ 1], &halves[low]].map(|half| (half, mask ^ half.mask)));
        }
        members
    }
}

impl FromIterator<u64> for XorSet {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut set = Self::new();
        for value in values {
            set.insert(value);
        }
        set
    }
}

impl Node {
    fn half(&self, value: u64) -> usize {
        (value >> (self.bits - 1)) as usize % 2
    }

    /// The union. It recurses once for each bit at most.
    fn absorb(&mut self, mut other: Self) {
        if other.bits > self.bits {
            mem::swap(self, &mut other);
        }
        other.mask ^= self.mask;
        let bits = bit_length(other.mask);
        if bits > self.bits {
            let mask = mem::take(&mut self.mask);
            *self = Self {
                mask,
                len: self.len + other.len,
                bits,
                halves: Some(Box::new([mem::take(self), other])),
            };
        } else if other.bits < self.bits {
            self.absorb_in_half(other);
        } else if let Some(halves) = other.halves {
            for mut half in *halves {
                half.mask ^= other.mask;
                self.absorb_in_half(half);
            }
        }
    }

    fn absorb_in_half(&mut self, part: Self) {
        let half = self.half(part.mask);
        if let Some(halves) = &mut self.halves {
            halves[half].absorb(part);
            self.len = halves[0].len + halves[1].len;
        }
    }
}

fn bit_length(value: u64) -> u32 {
    u64::BITS - value.leading_zeros()
}
