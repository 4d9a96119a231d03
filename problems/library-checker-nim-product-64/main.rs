use snippets::io::{Reader, Writer};
use snippets::math::nim_product;

fn main() {
    let (mut input, mut output) = (Reader::stdin(), Writer::stdout());
    for _ in 0..input.int::<usize>() {
        output.line([nim_product(input.int(), input.int())]);
    }
}
