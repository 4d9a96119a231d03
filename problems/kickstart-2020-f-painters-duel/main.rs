use proconio::input;
use snippets::solve::MinimaxSolver;

type Room = (u8, u8);

fn bit((row, place): Room) -> u64 {
    1 << ((row - 1).pow(2) + place - 1)
}

fn open_neighbours((row, place): Room, side: u8, closed: u64) -> impl Iterator<Item = Room> {
    let across = if place % 2 == 1 {
        (row + 1, place + 1)
    } else {
        (row - 1, place - 1)
    };
    [(row, place - 1), (row, place + 1), across]
        .into_iter()
        .filter(move |&(row, place)| row <= side && (1..2 * row).contains(&place))
        .filter(move |&room| closed & bit(room) == 0)
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { side: u8, a: (u8, u8), b: (u8, u8), blocked: [(u8, u8)] }
        let mut solver =
            MinimaxSolver::new(|&(mine, theirs, closed): &(Room, Room, u64), moves| {
                for next in open_neighbours(mine, side, closed) {
                    moves.to((theirs, next, closed | bit(next)), 1);
                }
                let is_stuck = |room| open_neighbours(room, side, closed).next().is_none();
                if is_stuck(mine) && !is_stuck(theirs) {
                    moves.to((theirs, mine, closed), 0);
                }
            });
        let closed = blocked.into_iter().chain([a, b]).map(bit).sum();
        println!("Case #{case}: {}", solver.lead((a, b, closed)));
    }
}
