use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=20);
    print_line([cases]);
    for _ in 0..cases {
        let n: usize = random.count(1..=100);
        let half: u32 = random.count(2..=50);
        // Bob wins two copies of a game by repeating each move in the other copy.
        let copies = if n % 2 == 0 && random.chance(0.4) {
            2
        } else {
            1
        };
        let (end, longest) = (2 * half / copies, random.pick(&[2, 5, 100]));
        let start = random.pick(&[0, 100 - 2 * half]);
        print_line([n]);
        for _ in 0..n / copies as usize {
            let left = random.range(1..end);
            let right = random.range(left + 1..=end.min(left + longest));
            for copy in 0..copies {
                print_line([left, right].map(|point| start + copy * half + point));
            }
        }
    }
}
