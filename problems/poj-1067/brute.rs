use snippets::{games::wythoff, io::Reader, solve::OutcomeSolver, Play};

fn main() {
    let mut input = Reader::stdin();
    let mut solver = OutcomeSolver::new(Play::Normal, |&(a, b): &(u64, u64), moves| {
        wythoff::moves(a, b, |next| moves.to(next));
    });
    while !input.is_at_end() {
        println!("{}", solver.outcome((input.int(), input.int())).pick(1, 0));
    }
}
