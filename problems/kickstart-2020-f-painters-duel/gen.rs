use snippets::generate::{print_line, print_lines, Generator};

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        let side: usize = random.count(2..=6);
        let mut rooms = Vec::new();
        for row in 1..=side {
            rooms.extend((1..2 * row).map(|place| format!("{row} {place}")));
        }
        random.shuffle(&mut rooms);
        // Few blocked rooms leave the longest games.
        let most_blocked = random.pick(&[0, 2, side, side * side - 2]);
        let blocked = random.edgy(0..=most_blocked);
        println!("{side} {} {} {blocked}", rooms[0], rooms[1]);
        print_lines(&rooms[2..2 + blocked]);
    }
}
