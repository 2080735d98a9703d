//! The formats that have names.

use std::fmt;
use std::str::FromStr;

use super::WriteError;
use crate::text::excerpt;

/// A named way of writing moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `Move disk 1 from peg 1 to peg 3`
    #[default]
    Sentence,
    /// `1 -> 3`
    Arrow,
    /// `AC`, by the pegs' order and whatever their names.
    Letters,
    /// The number of moves, and then `1 3` lines, as online judges want.
    Judge,
    /// One list, `[[1, 0, 2], …]`: the disk first, and pegs counted from 0.
    Triples,
    /// `{"disk":1,"from":"1","to":"3"}`
    Jsonl,
    /// The header `disk,from,to`, and then `1,1,3` lines.
    Csv,
    /// `(move d1 d2 peg3)`: the disk, what it lay on, and what it lands on. Under other rules than
    /// the classic it is `(move-d1 peg1 peg3)`, as the exported domain has it.
    Pddl,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Sentence,
        Self::Arrow,
        Self::Letters,
        Self::Judge,
        Self::Triples,
        Self::Jsonl,
        Self::Csv,
        Self::Pddl,
    ];

    /// The name that the command takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sentence => "sentence",
            Self::Arrow => "arrow",
            Self::Letters => "letters",
            Self::Judge => "judge",
            Self::Triples => "triples",
            Self::Jsonl => "jsonl",
            Self::Csv => "csv",
            Self::Pddl => "pddl",
        }
    }

    pub(super) fn names() -> String {
        Self::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = WriteError;

    fn from_str(name: &str) -> Result<Self, WriteError> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| WriteError::UnknownFormat(excerpt(name)))
    }
}
