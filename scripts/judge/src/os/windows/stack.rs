//! The main thread's stack, whose size Windows takes from the executable's header.
//!
//! Writing it there, as `editbin /STACK` does, serves every linker and every way of building, and
//! another judge's limit needs no new build.

use std::fs::File;
use std::io;
use std::os::windows::fs::FileExt;
use std::path::Path;
use std::sync::Mutex;

use crate::Bytes;

/// The largest stack, and what an unlimited one gets. It costs only addresses until it is used.
const LARGEST: Bytes = Bytes::mb(if usize::BITS == 64 { 2048 } else { 1024 });
/// Where a file says where its PE header starts.
const HEADER_OFFSET: u64 = 0x3C;
/// Where in that header `SizeOfStackReserve` starts, for 32 and 64 bits alike.
const STACK_RESERVE: u64 = 0x60;

/// Makes `executable` start with this much stack. It keeps its date, so it is not taken for a new build.
pub(crate) fn reserve_stack(executable: &Path, stack: Option<Bytes>) -> io::Result<()> {
    // A file cannot be run while it is open for writing, nor written while it runs.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();

    let wanted = stack.unwrap_or(LARGEST).min(LARGEST).0 as u32;
    let file = File::open(executable)?;
    let header = u64::from(word_at(&file, HEADER_OFFSET)?);
    if word_at(&file, header)?.to_le_bytes() != *b"PE\0\0" {
        return Err(io::Error::other("it is not a Windows executable"));
    }
    if word_at(&file, header + STACK_RESERVE)? == wanted {
        return Ok(());
    }
    let built = file.metadata()?.modified()?;
    let file = File::options().write(true).open(executable);
    let file = file.map_err(|error| {
        let advice = "its stack cannot be set while it is running elsewhere";
        io::Error::new(error.kind(), format!("{error}: {advice}"))
    })?;
    file.seek_write(&wanted.to_le_bytes(), header + STACK_RESERVE)?;
    file.set_modified(built)
}

/// Past the end of the file it is 0.
fn word_at(file: &File, offset: u64) -> io::Result<u32> {
    let mut bytes = [0; 4];
    file.seek_read(&mut bytes, offset)?;
    Ok(u32::from_le_bytes(bytes))
}
