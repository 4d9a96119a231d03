//! What a solution and an interactor say to each other, passed on and remembered.

use std::collections::VecDeque;
use std::io::{PipeReader, PipeWriter, Read, Write};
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

#[derive(Clone, Default)]
pub(crate) struct Dialogue(Arc<Mutex<Log>>);

impl Dialogue {
    /// Passes on what `side` says until it hangs up, and then drops `relaying`.
    pub(crate) fn relay(
        &self,
        side: Side,
        mut from: PipeReader,
        mut to: PipeWriter,
        relaying: mpsc::Sender<()>,
    ) {
        let dialogue = self.clone();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = from.read(&mut buffer) {
                dialogue.log().record(side, &buffer[..count]);
                // A speaker is heard out even when its listener has left, or it would crash.
                _ = to.write_all(&buffer[..count]);
            }
            dialogue.log().first_to_hang_up.get_or_insert(side);
            drop((to, relaying));
        });
    }

    pub(crate) fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) first_to_hang_up: Option<Side>,
    sent: [u64; 2],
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

    /// Whether the solution was still talking a moment ago.
    pub(crate) fn is_lively(&self) -> bool {
        self.solution_spoke
            .is_some_and(|then| then.elapsed() < Duration::from_millis(500))
    }

    pub(crate) fn excerpt(&self) -> String {
        excerpt::tail(&Vec::from(self.recent.clone()))
    }

    fn record(&mut self, side: Side, said: &[u8]) {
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
