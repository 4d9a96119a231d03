//! Inputs and outputs, kept in files.
//!
//! With files for its streams, a program cannot block the judge by not reading, nor be blocked by
//! it. And since a child's peak memory starts at its parent's, the judge must hold little itself.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Stdio;

use crate::{Bytes, Error, text};

/// An open file. A new one has no name, so that nothing is left however the judge ends.
#[derive(Debug)]
pub(crate) struct Spool(File);

impl Spool {
    pub(crate) fn new() -> io::Result<Self> {
        crate::os::unnamed_file().map(Self)
    }

    pub(crate) fn holding(bytes: &[u8]) -> io::Result<Self> {
        let mut spool = Self::new()?;
        spool.0.write_all(bytes)?;
        Ok(spool)
    }

    /// The file at `path`, byte for byte.
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        File::open(path).map(Self).map_err(Error::reading(path))
    }

    /// At most `limit` of the file at `path`, which may then be removed.
    pub(crate) fn copy_of(path: &Path, limit: Bytes) -> Result<Self, Error> {
        let (file, mut spool) = (Self::open(path)?.0, Self::new()?);
        io::copy(&mut file.take(limit.0), &mut spool.0)?;
        Ok(spool)
    }

    /// The file at `path`, as a judge would send it.
    pub(crate) fn cleaned(path: &Path) -> Result<Self, Error> {
        let saved = fs::read(path).map_err(Error::reading(path))?;
        Ok(Self::holding(&text::clean(&saved))?)
    }

    pub(crate) fn len(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// A stream for a child, at the start of the file.
    pub(crate) fn stdio(&self) -> io::Result<Stdio> {
        Ok(self.rewind()?.try_clone()?.into())
    }

    pub(crate) fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.rewind()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// At most `count` bytes from the start.
    pub(crate) fn head(&self, count: u64) -> io::Result<Vec<u8>> {
        self.part(0, count)
    }

    /// At most `count` bytes from the end.
    pub(crate) fn tail(&self, count: u64) -> io::Result<Vec<u8>> {
        self.part(self.len()?.saturating_sub(count), count)
    }

    /// Throws the contents away, even while a child is writing.
    pub(crate) fn clear(&self) -> io::Result<()> {
        self.rewind()?.set_len(0)
    }

    pub(crate) fn save(&self, path: &Path) -> io::Result<()> {
        io::copy(&mut self.rewind()?, &mut File::create_new(path)?).map(drop)
    }

    fn part(&self, start: u64, count: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&self.0).seek(SeekFrom::Start(start))?;
        (&self.0).take(count).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub(crate) fn rewind(&self) -> io::Result<&File> {
        (&self.0).rewind()?;
        Ok(&self.0)
    }
}
