use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=200_000);
    let (top, any) = (*random.scale(1..=MOST).end(), random.magnitude(1..=MOST));
    let most = random.in_turn(&[top, top / 2, any, any]);
    let any = random.magnitude(1..=most);
    let least = random.in_turn(&[1, 2, any, any, most]).min(most);
    let period = least + most;
    // The Grundy values are chosen first, as Nim heaps, then for each a heap that has it.
    let values = random.heaps(n, 0..=(period - 1).min(top) / least);
    print_line([n as u64, least, most]);
    print_line(values.into_iter().map(|value| {
        let first = value * least;
        let rest = random.edgy(first..=(first + least - 1).min(period - 1).min(top));
        let heap = rest + period * random.edgy(0..=(top - rest) / period);
        if heap == 0 && period <= MOST {
            period
        } else {
            heap.max(1)
        }
    }));
}
