use itertools::{iproduct, Itertools};
use snippets::generate::{print_line, Generator};

/// L, T and S. They have the same size and bounding box, and L and T the same runs of cells too.
const LOOKALIKES: [[(usize, usize); 4]; 3] = [
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
    [(0, 0), (0, 1), (1, 1), (1, 2)],
];

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=10);
    print_line([cases]);
    for _ in 0..cases {
        let [width, height]: [usize; 2] = [(); 2].map(|()| random.count(1..=100));
        // Square tiles with gaps between them go to other places, each turned its own way.
        let side = random.edgy(1..=width.min(height));
        let corners = |length: usize| (0..=length - side).step_by(side + 1);
        let places = iproduct!(corners(width), corners(height)).collect_vec();
        let mut new_places = places.clone();
        random.shuffle(&mut new_places);
        let density = random.pick(&[0.3, 0.6, 0.95]);
        let (mut first, mut second) = (Vec::new(), Vec::new());
        let has_lookalikes = side >= 3 && random.chance(0.3);
        for (from, to) in places.into_iter().zip(new_places) {
            if has_lookalikes && first.is_empty() {
                first.extend(
                    random
                        .pick(&LOOKALIKES)
                        .map(|(x, y)| [from.0 + x, from.1 + y]),
                );
                second.extend(random.pick(&LOOKALIKES).map(|(x, y)| [to.0 + x, to.1 + y]));
                continue;
            }
            let (turns, is_mirrored) = (random.range(0..4), random.chance(0.5));
            for (x, y) in iproduct!(0..side, 0..side) {
                if first.is_empty() || random.chance(density) {
                    first.push([from.0 + x, from.1 + y]);
                    let cell = if is_mirrored { (y, x) } else { (x, y) };
                    let (x, y) = (0..turns).fold(cell, |(x, y), _| (y, side - 1 - x));
                    second.push([to.0 + x, to.1 + y]);
                }
            }
        }
        random.shuffle(&mut second);
        let stray = [random.range(0..width), random.range(0..height)];
        if !has_lookalikes && random.chance(0.7) && !second.contains(&stray) {
            second[0] = stray;
        }
        print_line([width, height, first.len()]);
        print_line(first.concat());
        print_line(second.concat());
    }
}
