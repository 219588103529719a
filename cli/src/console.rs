//! The program's inputs and outputs: those of the process, or buffers when it runs inside a test.

use std::io::{self, Read, Write};
use std::path::Path;

use regiolect::SharedText;

use crate::Captured;
use crate::output::Output;

pub(crate) enum Console<'a> {
    Process,
    Captured { stdin: &'a [u8], captured: &'a mut Captured },
}

/// Why a command stopped.
pub(crate) enum Failure {
    /// Standard error has the reasons already.
    Reported,
    Message(String),
    /// The other end of a pipe was closed, as by `head`, which is no fault.
    ReaderLeft,
}

impl From<regiolect::Diagnostic> for Failure {
    fn from(diagnostic: regiolect::Diagnostic) -> Self {
        Self::Message(diagnostic.to_string())
    }
}

pub(crate) type Sink<'a> = &'a mut (dyn Write + Send);

impl Console<'_> {
    /// The name that messages give the input, and its contents.
    pub fn read(&self, path: &Path) -> Result<(String, SharedText), Failure> {
        let name = if path == "-" { "<stdin>".into() } else { path.display().to_string() };
        let read = match self {
            _ if path != "-" => read_file(path),
            Self::Captured { stdin, .. } => Ok(SharedText::new(stdin.to_vec())),
            Self::Process => {
                let mut text = Vec::new();
                io::stdin().read_to_end(&mut text).map(|_| SharedText::new(text))
            }
        };
        read.map_err(|error| Failure::Message(format!("error: cannot read '{name}': {error}"))).map(|text| (name, text))
    }

    /// Runs `write` with the file `path`, or with standard output, and with standard error. A file keeps its old
    /// contents unless `write` says that all went well.
    pub fn write(
        &mut self,
        path: Option<&Path>,
        write: impl FnOnce(Sink, Sink) -> io::Result<bool>,
    ) -> Result<(), Failure> {
        let path = path.filter(|path| *path != "-");
        let written = match self {
            Self::Captured { captured, .. } if path.is_none() => write(&mut captured.stdout, &mut captured.stderr),
            Self::Captured { captured, .. } => write_output(path, |output| write(output, &mut captured.stderr)),
            Self::Process => write_output(path, |output| write(output, &mut io::stderr())),
        };
        match written {
            Ok(true) => Ok(()),
            Ok(false) => Err(Failure::Reported),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(Failure::ReaderLeft),
            Err(error) => {
                let name = path.map_or("to standard output".into(), |path| format!("'{}'", path.display()));
                Err(Failure::Message(format!("error: cannot write {name}: {error}")))
            }
        }
    }

    pub fn print(&mut self, text: &str) -> Result<(), Failure> {
        self.write_text(None, text)
    }

    pub fn write_text(&mut self, path: Option<&Path>, text: &str) -> Result<(), Failure> {
        self.write(path, |output, _| output.write_all(text.as_bytes()).map(|()| true))
    }

    /// Whether the process ends with the command.
    pub fn is_process(&self) -> bool {
        matches!(self, Self::Process)
    }

    pub fn complain(&mut self, text: &str) {
        match self {
            Self::Process => _ = io::stderr().write_all(text.as_bytes()),
            Self::Captured { captured, .. } => captured.stderr.extend(text.as_bytes()),
        }
    }
}

fn write_output(path: Option<&Path>, write: impl FnOnce(Sink) -> io::Result<bool>) -> io::Result<bool> {
    let mut output = Output::create(path)?;
    if write(&mut output)? { output.commit().map(|()| true) } else { Ok(false) }
}

/// A large file is mapped: copying 86 MB takes a third of the time that reading and printing it does.
fn read_file(path: &Path) -> io::Result<SharedText> {
    const SMALLEST_MAPPED: u64 = 1 << 20;
    let mut file = std::fs::File::open(path)?;
    if file.metadata()?.len() < SMALLEST_MAPPED {
        let mut text = Vec::new();
        return file.read_to_end(&mut text).map(|_| SharedText::new(text));
    }
    // SAFETY: the bytes must not change while they are mapped. We change an output, even one of the same name, only
    // once all is printed; like other compilers, we rely on other programs to leave our input alone meanwhile.
    #[allow(unsafe_code)]
    let pages = unsafe { memmap2::MmapOptions::new().map(&file) }?;
    Ok(SharedText::new(pages))
}
