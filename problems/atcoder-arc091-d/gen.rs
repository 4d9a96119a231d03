use snippets::generate::{print_line, Generator};

const MOST: u64 = 1_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let n = random.count(1..=200);
    let most = *random.scale(1..=MOST).end();
    let greatest_value = random.in_turn(&[3, 30_000, MOST, MOST]);
    print_line([n]);
    // The values are chosen first, as Nim heaps, so that they often cancel, or nearly.
    for value in random.heaps(n, 0..=greatest_value) {
        let k = random.magnitude(1..=(most / value.max(1)).max(2));
        let k = if value * k > MOST {
            1
        } else {
            k.max(2 - value.min(1))
        };
        let (mut heap, target) = ((value * k).max(1), random.edgy(1..=most));
        // Climb through the larger heaps of this value, taking steps of one length together.
        while k > 1 && heap < target {
            let step = heap / (k - 1) + 1;
            let steps = (k - 1 - heap % (k - 1)).div_ceil(step);
            match steps.min(target.saturating_sub(heap) / step) {
                0 => break,
                steps => heap += steps * step,
            }
        }
        print_line([heap, k]);
    }
}
