//! Timing in turns, and the table of results.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

const MOST_ROUNDS: usize = 9;
/// A row starts no new round after this much CPU time.
const TIME_FOR_A_ROW: Duration = Duration::from_secs(8);

/// One run of the benchmarks.
pub struct Bench {
    filters: Vec<String>,
    skipped: Vec<String>,
    rows: usize,
    /// The lines of the table of figures with no peer, which follows the rows.
    figures: Vec<String>,
    /// Whole tables that other programs made.
    tables: Vec<String>,
    disagreements: usize,
}

/// What a row measures.
pub struct Row<'a> {
    /// For filters, as in `octal/0.6`.
    pub name: &'a str,
    pub work: &'a str,
    pub peer: &'a str,
}

impl Bench {
    pub fn new(filters: Vec<String>) -> Self {
        Self {
            filters,
            skipped: Vec::new(),
            rows: 0,
            figures: Vec::new(),
            tables: Vec::new(),
            disagreements: 0,
        }
    }

    /// Whether the row with this name is to run. Ask before a costly setup.
    pub fn wants(&mut self, name: &str) -> bool {
        let wanted = self.filters.is_empty() || self.filters.iter().any(|part| name.contains(part));
        if !wanted {
            self.skipped.push(name.to_owned());
        }
        wanted
    }

    /// Runs `ours` and `peer` in turns, and prints the least CPU time of each.
    ///
    /// Their results must be equal. Gives how many times faster we are, if the row ran and agreed.
    pub fn compare<T: PartialEq>(
        &mut self,
        row: &Row,
        mut ours: impl FnMut() -> T,
        mut peer: impl FnMut() -> T,
    ) -> Option<f64> {
        if !self.wants(row.name) {
            return None;
        }
        let start = cpu_time();
        let (mut our_best, mut peer_best) = (Duration::MAX, Duration::MAX);
        for _ in 0..MOST_ROUNDS {
            let (our_time, our_result) = timed(&mut ours);
            let (peer_time, peer_result) = timed(&mut peer);
            self.check_equal(row, &our_result, &peer_result)?;
            our_best = our_best.min(our_time);
            peer_best = peer_best.min(peer_time);
            if cpu_time() - start > TIME_FOR_A_ROW {
                break;
            }
        }
        Some(self.print_times(row, our_best, peer_best))
    }

    /// As [`compare`](Self::compare), for one run of each side that has already been timed.
    pub fn compare_runs<T: PartialEq>(
        &mut self,
        row: &Row,
        (our_time, ours): (Duration, T),
        (peer_time, theirs): (Duration, T),
    ) -> Option<f64> {
        self.check_equal(row, &ours, &theirs)?;
        Some(self.print_times(row, our_time, peer_time))
    }

    fn check_equal<T: PartialEq>(&mut self, row: &Row, ours: &T, theirs: &T) -> Option<()> {
        if ours != theirs {
            eprintln!("{}: our result differs from that of {}", row.name, row.peer);
            self.disagreements += 1;
        }
        (ours == theirs).then_some(())
    }

    /// Gives how many times faster we are.
    fn print_times(&mut self, row: &Row, ours: Duration, theirs: Duration) -> f64 {
        let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
        self.print(row, &[ours, theirs].map(readable), ratio);
        ratio
    }

    /// Notes the least CPU time of `work`, and what it says of its result, where no peer can do it.
    pub fn alone(&mut self, name: &str, description: &str, mut work: impl FnMut() -> String) {
        let rounds = (0..MOST_ROUNDS).map(|_| timed(&mut work));
        let (time, result) = rounds.min().expect("there are rounds");
        self.note(name, description, &result, time);
    }

    /// Notes a figure that has no peer.
    pub fn note(&mut self, name: &str, description: &str, result: &str, time: Duration) {
        let time = readable(time);
        self.figures
            .push(format!("| `{name}` | {description} | {result} | {time} |"));
    }

    /// Notes a table to print after all others.
    pub fn add_table(&mut self, table: String) {
        self.tables.push(table);
    }

    /// Prints the geometric mean of some rows, if all of them ran.
    pub fn mean(&mut self, row: &Row, ratios: &[Option<f64>]) {
        let logarithms: Option<f64> = ratios.iter().map(|ratio| ratio.map(f64::ln)).sum();
        if let Some(sum) = logarithms {
            self.print(row, &Default::default(), (sum / ratios.len() as f64).exp());
        }
    }

    fn print(&mut self, row: &Row, [ours, theirs]: &[String; 2], ratio: f64) {
        if self.rows == 0 {
            println!("| Name | Work | Peer | nimkit's time | Peer's time | Ratio |");
            println!("|---|---|---|--:|--:|--:|");
        }
        self.rows += 1;
        let Row { name, work, peer } = row;
        println!("| `{name}` | {work} | {peer} | {ours} | {theirs} | {ratio:.1}x |");
    }

    /// 1 if some results differed, and 2 if the filters matched nothing.
    pub fn finish(self) -> ExitCode {
        if !self.figures.is_empty() {
            println!("\n| Name | Work | Result | Time |\n|---|---|--:|--:|");
            println!("{}", self.figures.join("\n"));
        }
        for table in &self.tables {
            print!("\n{table}");
        }
        if self.disagreements > 0 {
            return ExitCode::from(1);
        }
        if self.rows == 0 && self.figures.is_empty() && self.tables.is_empty() {
            eprintln!("no row matches; the names are {}", self.skipped.join(", "));
            return ExitCode::from(2);
        }
        ExitCode::SUCCESS
    }
}

/// The CPU time of this process and of the children that it has waited for.
pub fn cpu_time() -> Duration {
    let time_of = |who| {
        let usage = getrusage(who).expect("a process may read its own usage");
        let time = usage.user_time() + usage.system_time();
        Duration::from_micros(time.num_microseconds().unsigned_abs())
    };
    time_of(UsageWho::RUSAGE_SELF) + time_of(UsageWho::RUSAGE_CHILDREN)
}

/// The CPU time that `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = cpu_time();
    let result = black_box(work());
    (cpu_time() - start, result)
}

fn readable(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds @ 0.1.. => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{:.1} ms", seconds * 1e3),
    }
}
