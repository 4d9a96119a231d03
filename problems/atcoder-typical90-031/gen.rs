use snippets::generate::{print_line, Generator};
use snippets::{math::mex, Grundy};

fn main() {
    let mut random = Generator::from_args();
    let (n, most) = (random.count(1..=100_000), *random.scale(0..=50).end());
    let table = values_up_to(most);
    let value = |(white, blue): (usize, usize)| Grundy(table[white][blue]);
    let draw = |random: &mut Generator| {
        let white = random.edgy(0..=most);
        (white, random.edgy(usize::from(white == 0)..=most))
    };
    let mut heaps = Vec::from_iter((0..n).map(|_| draw(&mut random)));
    let largest = heaps.iter().map(|&heap| value(heap).0).max().unwrap();
    if let Some(wanted) = random.nim_sum(largest) {
        // Values are below 1024, so redrawing heaps soon hits the wanted sum.
        let mut sum: Grundy = heaps.iter().map(|&heap| value(heap)).sum();
        for index in (0..n).cycle().take(50_000) {
            if sum == wanted {
                break;
            }
            let old = std::mem::replace(&mut heaps[index], draw(&mut random));
            sum = sum ^ value(old) ^ value(heaps[index]);
        }
    }
    print_line([n]);
    print_line(heaps.iter().map(|heap| heap.0));
    print_line(heaps.iter().map(|heap| heap.1));
}

/// The Grundy values by white and blue stones, for at least `most` of each.
fn values_up_to(most: usize) -> Vec<Vec<u64>> {
    let mut table = vec![Vec::new(); most + 1];
    for white in 0..=most {
        for blue in 0..=most + (white + 1..=most).sum::<usize>() {
            let added = (white > 0).then(|| table[white - 1][blue + white]);
            let value = mex(table[white][blue.div_ceil(2)..]
                .iter()
                .copied()
                .chain(added));
            table[white].push(value);
        }
    }
    table
}
