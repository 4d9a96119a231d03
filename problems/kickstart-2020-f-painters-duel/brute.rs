use proconio::input;

type Room = (i32, i32);

fn has_door(a: Room, b: Room) -> bool {
    let (upper, lower) = (a.min(b), a.max(b));
    lower == (upper.0, upper.1 + 1) || upper.1 % 2 == 1 && lower == (upper.0 + 1, upper.1 + 1)
}

fn lead(mine: Room, theirs: Room, open: &[Room], after_pass: bool) -> i32 {
    let steps = open
        .iter()
        .filter(|&&room| has_door(mine, room))
        .map(|&room| {
            let left = Vec::from_iter(open.iter().copied().filter(|&other| other != room));
            1 - lead(theirs, room, &left, false)
        });
    match steps.max() {
        Some(best) => best,
        None if after_pass => 0,
        None => -lead(theirs, mine, open, true),
    }
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { side: i32, a: (i32, i32), b: (i32, i32), blocked: [(i32, i32)] }
        let rooms = (1..=side).flat_map(|row| (1..2 * row).map(move |place| (row, place)));
        let open =
            Vec::from_iter(rooms.filter(|room| ![a, b].contains(room) && !blocked.contains(room)));
        println!("Case #{case}: {}", lead(a, b, &open, false));
    }
}
