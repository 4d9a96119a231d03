use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n: u64 = random.count(1..=100_000);
    // A square in the corner, with an arm above its last column and one beside its top row. Random
    // heaps would seldom have both. The first player loses when both arms are even.
    let side = random.extreme(1..=n);
    let (up_parity, right_parity) = random.in_turn(&[(0, 0), (0, 0), (0, 1), (1, 0), (1, 1)]);
    let right = if side == 1 {
        n - 1
    } else {
        (random.edgy(0..=n - side) / 2 * 2 + right_parity).min(n - side)
    };
    let up = random.extreme(random.scale(0..=999_999_999 - side));
    let height = side + up / 2 * 2 + up_parity;
    let tallest = height.max(random.value(1..=1_000_000_000));
    let column = |index| match index {
        _ if index + 1 < side => random.range(height..=tallest),
        _ if index + 1 == side => height,
        _ if index < side + right => side,
        _ => random.range(1..side),
    };
    let mut heaps = Vec::from_iter((0..n).map(column));
    random.shuffle(&mut heaps);
    print_line([n]);
    print_line(heaps);
}
