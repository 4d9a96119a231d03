use snippets::games::wythoff;
use snippets::io::{Reader, Writer};

fn main() {
    let (mut input, mut output) = (Reader::stdin(), Writer::stdout());
    while !input.is_at_end() {
        output.line([wythoff::outcome(input.int(), input.int()).pick(1, 0)]);
    }
}
