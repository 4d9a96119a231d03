use snippets::io::{Reader, Writer};
use snippets::solve::GrundySolver;

const SIDES: usize = 201;

fn main() {
    let (mut input, mut output) = (Reader::stdin(), Writer::stdout());
    let mut solver = GrundySolver::new(|&(w, h): &(usize, usize), moves| {
        (2..=w / 2).for_each(|part| moves.split([(part, h), (w - part, h)]));
        (2..=h / 2).for_each(|part| moves.split([(w, part), (w, h - part)]));
    })
    .dense(SIDES * SIDES, |&(w, h)| w * SIDES + h);
    while !input.is_at_end() {
        output.text(
            solver
                .outcome((input.int(), input.int()))
                .pick("WIN\n", "LOSE\n"),
        );
    }
}
