//! What a solution and an interactor say to each other, passed on and remembered.

use std::collections::VecDeque;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::excerpt;

/// One of the two speakers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Solution,
    Interactor,
}

/// The pipes between the two, and the threads that serve them.
pub(crate) struct Dialogue {
    log: Arc<Mutex<Log>>,
    /// Keeps the interactor's input from ending with the solution's output.
    input_holder: Option<PipeWriter>,
    /// The interactor's own end of its input, to learn how much of it was left.
    unread: Option<PipeReader>,
    /// Each thread holds a copy of the sender, and sends nothing.
    threads: (Option<mpsc::Sender<()>>, mpsc::Receiver<()>),
}

impl Dialogue {
    /// Returns also the stdin and stdout of the solution, then those of the interactor.
    pub(crate) fn open() -> io::Result<(Self, [[Stdio; 2]; 2])> {
        let (solution_in, to_solution) = io::pipe()?;
        let (from_solution, solution_out) = io::pipe()?;
        let (interactor_in, to_interactor) = io::pipe()?;
        let (from_interactor, interactor_out) = io::pipe()?;
        let (working, done) = mpsc::channel();
        let dialogue = Self {
            log: Arc::default(),
            input_holder: Some(to_interactor.try_clone()?),
            unread: Some(interactor_in.try_clone()?),
            threads: (Some(working), done),
        };
        dialogue.relay(Side::Solution, from_solution, to_interactor);
        dialogue.relay(Side::Interactor, from_interactor, to_solution);
        let streams = [
            [solution_in.into(), solution_out.into()],
            [interactor_in.into(), interactor_out.into()],
        ];
        Ok((dialogue, streams))
    }

    /// Lets the interactor's input end when the solution's output does.
    pub(crate) fn end_input(&mut self) {
        self.input_holder = None;
    }

    /// Whether [`Self::end_input`] was called.
    pub(crate) fn has_ended_input(&self) -> bool {
        self.input_holder.is_none()
    }

    /// Once the interactor is gone: counts what it left unread, and whatever else is sent to it.
    pub(crate) fn discard_unread(&mut self) {
        if let Some(unread) = self.unread.take() {
            self.read_to_end(unread, |log, bytes| {
                lock(log).unread += bytes.len() as u64;
            });
        }
    }

    /// Once both are gone: waits until the log is whole.
    pub(crate) fn close(&mut self) {
        self.end_input();
        self.discard_unread();
        self.threads.0 = None;
        // A stray process may still hold a pipe open, so the threads are not waited for long.
        _ = self.threads.1.recv_timeout(Duration::from_secs(1));
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        lock(&self.log)
    }

    /// Passes on what `side` says until it hangs up.
    fn relay(&self, side: Side, from: PipeReader, mut to: PipeWriter) {
        self.read_to_end(from, move |log, said| {
            lock(log).record(side, said);
            // A speaker is heard out even when its listener has left, or it would crash.
            _ = to.write_all(said);
        });
    }

    /// In a new thread, gives `take` each piece that comes from `pipe`, and an empty one last.
    fn read_to_end(
        &self,
        mut pipe: PipeReader,
        mut take: impl FnMut(&Mutex<Log>, &[u8]) + Send + 'static,
    ) {
        let (log, working) = (Arc::clone(&self.log), self.threads.0.clone());
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                take(&log, &buffer[..count]);
            }
            take(&log, &[]);
            drop((take, working));
        });
    }
}

fn lock(log: &Mutex<Log>) -> MutexGuard<'_, Log> {
    log.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) first_to_hang_up: Option<Side>,
    sent: [u64; 2],
    /// How much of what the solution sent never reached the interactor.
    unread: u64,
    /// The end of the dialogue, each line marked with its speaker.
    recent: VecDeque<u8>,
    /// Who is in the middle of a line.
    speaking: Option<Side>,
    solution_spoke: Option<Instant>,
}

impl Log {
    /// How many bytes `side` has sent.
    pub(crate) fn sent(&self, side: Side) -> u64 {
        self.sent[side as usize]
    }

    /// Whether neither has sent anything.
    pub(crate) fn is_empty(&self) -> bool {
        self.sent == [0; 2]
    }

    /// Whether the interactor has read not one byte.
    pub(crate) fn heard_nothing(&self) -> bool {
        self.unread == self.sent(Side::Solution)
    }

    /// Whether the solution was still talking a moment ago.
    pub(crate) fn is_lively(&self) -> bool {
        self.solution_spoke
            .is_some_and(|then| then.elapsed() < Duration::from_millis(500))
    }

    pub(crate) fn excerpt(&self) -> String {
        excerpt::tail(&Vec::from(self.recent.clone()))
    }

    /// To say nothing is to hang up.
    fn record(&mut self, side: Side, said: &[u8]) {
        if said.is_empty() {
            self.first_to_hang_up.get_or_insert(side);
            return;
        }
        self.sent[side as usize] += said.len() as u64;
        if side == Side::Solution {
            self.solution_spoke = Some(Instant::now());
        }
        for line in said.split_inclusive(|&byte| byte == b'\n') {
            if self.speaking != Some(side) {
                self.recent.extend(self.speaking.map(|_| b'\n'));
                self.recent
                    .extend(if side == Side::Solution { b"> " } else { b"< " });
            }
            self.recent.extend(line);
            self.speaking = (!line.ends_with(b"\n")).then_some(side);
        }
        self.recent
            .drain(..self.recent.len().saturating_sub(excerpt::ENOUGH as usize));
    }
}
