use itertools::{iproduct, Itertools};
use snippets::{io::Reader, solve::OutcomeSolver, Play};

fn main() {
    let mut input = Reader::stdin();
    // A position lists all the pieces. The empty list stands for a game that has been won.
    let mut solver = OutcomeSolver::new(Play::Normal, |pieces: &Vec<(u32, u32)>, moves| {
        let mut cuts = Vec::new();
        for ((index, &(w, h)), is_turned) in iproduct!(pieces.iter().enumerate(), [false, true]) {
            let (cut, kept) = if is_turned { (h, w) } else { (w, h) };
            for part in 1..cut {
                let halves = [part, cut - part].map(|side| (side.min(kept), side.max(kept)));
                if halves.contains(&(1, 1)) {
                    return moves.to(Vec::new());
                }
                cuts.push([&pieces[..index], &halves, &pieces[index + 1..]].concat());
            }
        }
        for pieces in cuts {
            moves.to(pieces.into_iter().sorted().collect());
        }
    });
    while !input.is_at_end() {
        let sheet = vec![(input.int(), input.int())];
        println!("{}", solver.outcome(sheet).pick("WIN", "LOSE"));
    }
}
