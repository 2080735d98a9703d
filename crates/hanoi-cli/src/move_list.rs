//! Opens move lists: for `check`, and for the commands that replay the one which `--moves` names.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use hanoikit::Walk;
use hanoikit::check::Verdict;

use crate::exit::Failure;
use crate::options::PuzzleOptions;
use crate::terminal;

/// Where a list is.
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
}

/// Why a list cannot be had.
pub(crate) struct Unavailable {
    pub(crate) cause: String,
    pub(crate) remedy: &'static str,
}

impl Unavailable {
    pub(crate) fn of(source: &Source, error: &io::Error) -> Self {
        let name = source.name();
        match error.kind() {
            io::ErrorKind::NotFound if name.parse::<u32>().is_ok() => Self {
                cause: format!("there is no file {name}"),
                remedy: "To give the number of disks, use --disks.",
            },
            io::ErrorKind::NotFound => Self {
                cause: format!("there is no file {name}"),
                remedy: "Check its name and its folder.",
            },
            _ => Self {
                cause: format!("cannot read {name}: {error}"),
                remedy: "Name a text file that you may read.",
            },
        }
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, rest) = self.cause.split_at(1);
        write!(f, "{}{rest}. {}", first.to_uppercase(), self.remedy)
    }
}

impl From<&Unavailable> for Failure {
    fn from(error: &Unavailable) -> Self {
        Self::new(&error.cause, error.remedy)
    }
}

impl Source {
    /// `-` is standard input.
    pub(crate) fn of(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.into()) }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "-".into(),
            Self::File(path) => path.display().to_string(),
        }
    }

    pub(crate) fn read<T>(
        &self,
        with: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, Unavailable> {
        let result = match self {
            Self::File(path) => File::open(path).and_then(|mut file| with(&mut file)),
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    terminal::note(format_args!("type or paste the moves, then press {end}."));
                }
                with(&mut io::stdin().lock())
            }
        };
        result.map_err(|error| Unavailable::of(self, &error))
    }
}

/// A list that is ready to be replayed.
pub(crate) struct MoveList {
    /// Its moves, up to the first illegal one.
    pub(crate) walk: Walk,
    /// Why it does not solve the puzzle, as a sentence.
    pub(crate) fault: Option<String>,
}

/// Reads the list at `path`, inferring whatever `puzzle` leaves out, as `hanoi check` does.
pub(crate) fn load(
    path: &Path,
    puzzle: &PuzzleOptions,
    disks: Option<u32>,
) -> Result<MoveList, Failure> {
    let (checker, source) = (puzzle.checker(disks)?, Source::of(path));
    let report =
        source.read(|input| checker.check_reader(input)).map_err(|error| Failure::from(&error))?;
    let Some(walk) = report.walk() else {
        let cause = format!("the moves in {} cannot be replayed", source.name());
        let remedy = report.error.unwrap_or_else(|| {
            "There are too many to keep. Replay the beginning of the file.".into()
        });
        return Err(Failure::new(cause, remedy));
    };
    let fault = match (report.verdict, &report.illegal) {
        (_, Some(illegal)) => {
            let line = illegal.line.map(|line| format!(" (line {line})")).unwrap_or_default();
            Some(format!("Move {}{line} is illegal. {}", illegal.number, illegal.message))
        }
        (Verdict::Incomplete, _) => Some(format!("The list is incomplete. {}", report.summary())),
        _ => None,
    };
    Ok(MoveList { walk, fault })
}
