use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let counts: [usize; 2] = [(); 2].map(|()| random.count(1..=3000));
    let total = counts[0] + counts[1];
    let greens = random.edgy(0..=total.div_ceil(2).min(100));
    let green = random.distinct(greens, 0..=total - 1);
    // Billy seldom loses if he has as many choices as Ann.
    let degrees = random.in_turn(&[[1, 1], [2, 1], [2, 2], [3, 2], [8, 2], [5, 5]]);
    // Edges that lead a short way forwards make green vertices fail one after another.
    let (behind, ahead) = random.pick(&[(0, 1), (0, 2), (1, 3), (2, 2), (total, total)]);
    print_line(counts);
    for (owner, first, others_first) in [(0, 0, counts[0]), (1, counts[0], 0)] {
        let last = counts[1 - owner] - 1;
        for index in 0..counts[owner] {
            let level = (index * (last + 1) / counts[owner] + owner).min(last);
            let (low, high) = (level.saturating_sub(behind), last.min(level + ahead - 1));
            let degree = random.edgy(1..=(high - low + 1).min(degrees[owner]));
            let next = random.distinct(degree, others_first + low + 1..=others_first + high + 1);
            let colour = usize::from(green.contains(&(first + index)));
            print_line([colour, degree].into_iter().chain(next));
        }
    }
}
