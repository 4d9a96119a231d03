use std::cmp::Ordering::{Equal, Greater, Less};

use itertools::Itertools;
use snippets::generate::{print_line, print_lines, Generator};
use snippets::{math::Dyadic, solve::PartisanSolver, Side};

fn main() {
    let mut random = Generator::from_args();
    let n: usize = random.count(1..=8);
    let sign = random.in_turn(&[Some(Greater), Some(Greater), Some(Equal), Some(Less), None]);
    // The brute force is exponential in the pieces, so the size scales them too.
    let most = (n * n).min(*random.scale(4..=64).end());
    let pieces = random.extreme(0..=most);
    let mut cells = vec!['.'; n * n];
    for cell in random.distinct(pieces, 0..=n * n - 1) {
        cells[cell] = random.pick(&['W', 'B']);
    }
    let mut solver = PartisanSolver::new(|column: &Vec<char>, moves| {
        for row in column.iter().positions(|&cell| cell != '.') {
            let owner = if column[row] == 'W' {
                Side::Left
            } else {
                Side::Right
            };
            let mut next = column.clone();
            next[row] = '.';
            moves.to(!owner, next.clone());
            if row > 0 && column[row - 1] == '.' {
                next[row - 1] = column[row];
                moves.to(owner, next);
            }
        }
    });
    // Close in on the value of that sign nearest 0, so that a small fraction of a move decides.
    if let Some(sign) = sign {
        let mut distance = |cells: &[char]| {
            let columns = (0..n).map(|left| cells[left..].iter().step_by(n).copied().collect_vec());
            let value = solver.sum(columns);
            (value.cmp(&Dyadic::from(0)) != sign, value.max(-value))
        };
        for _ in 0..1000 {
            let (mut next, [a, b]) = (cells.clone(), [(); 2].map(|()| random.range(0..n * n)));
            next.swap(a, b);
            if next[a] != '.' {
                next[a] = random.pick(&['W', 'B']);
            }
            if distance(&next) <= distance(&cells) {
                cells = next;
            }
        }
    }
    print_line([n]);
    print_lines(cells.chunks(n).map(String::from_iter));
}
