use snippets::generate::{print_line, Generator};

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=1_000_000);
    // With odd amounts alone every other heap is lost, which is the most work.
    let stride = random.in_turn(&[1, 1, 2]);
    let choices = (n - 1) / stride;
    let others = random.count(0..=99).min(choices);
    let widest = random.in_turn(&[others, choices.min(200), choices]);
    let mut amounts = vec![1];
    if others > 0 {
        amounts.extend(
            random
                .distinct(others, 1..=widest)
                .iter()
                .map(|step| 1 + step * stride),
        );
    }
    random.shuffle(&mut amounts);
    print_line([n, amounts.len()]);
    print_line(amounts);
}
