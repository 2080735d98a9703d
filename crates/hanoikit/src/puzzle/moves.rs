//! A move, and the ways in which one can be illegal.

use super::Names;

/// A disk's number. The smallest disk is 1.
pub type Disk = u32;

/// A peg, by its place in the row. Its name is in [`Names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Peg(u8);

impl Peg {
    /// The peg at `index`, counted from 0.
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The peg's place in the row, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `pegs` pegs, in order.
    pub fn all(pegs: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..pegs.min(super::MAX_PEGS) as u8).map(Self)
    }

    /// The peg that a letter stands for, in either case: `A` is the first.
    pub fn from_letter(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase() as u8 - b'A'))
    }

    /// The letter that stands for this peg, if it is among the first 26.
    pub fn letter(self) -> Option<char> {
        (self.0 < 26).then(|| char::from(b'A' + self.0))
    }

    /// Of three pegs, the one that is neither this nor `other`.
    pub(crate) const fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }

    /// This peg as a member of a set of pegs.
    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl Move {
    /// A move, which may or may not be legal anywhere.
    pub const fn new(disk: Disk, from: Peg, to: Peg) -> Self {
        Self { disk, from, to }
    }

    /// The move that takes this one back.
    pub const fn reversed(self) -> Self {
        Self { disk: self.disk, from: self.to, to: self.from }
    }

    /// The move in words: `disk 1 from peg 1 to peg 3`.
    pub fn describe(self, names: &Names) -> String {
        let (from, to) = (names.name(self.from), names.name(self.to));
        format!("disk {} from peg {from} to peg {to}", self.disk)
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("illegal move: {}", self.code().replace('_', " "))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is explained by its variant")]
pub enum Illegal {
    /// `disk` would land on the smaller disk `on`.
    LargerOnSmaller { disk: Disk, on: Disk },
    /// There is nothing to lift from `peg`.
    EmptyPeg { peg: Peg },
    /// The top disk of `peg` is `top`, not `disk`.
    NotOnTop { disk: Disk, peg: Peg, top: Disk },
    /// The move starts and ends on `peg`.
    SamePeg { peg: Peg },
    /// The puzzle has fewer pegs.
    NoSuchPeg { peg: Peg },
    /// The puzzle has no disk of this number.
    NoSuchDisk { disk: Disk },
    /// The rules allow no transfer between these pegs in this direction.
    AgainstRules { from: Peg, to: Peg },
    /// Two boards of a list that shows only boards are not one move apart.
    NotOneMove,
}

impl Illegal {
    /// The reason's stable name, as in JSON reports.
    pub fn code(&self) -> &'static str {
        match self {
            Self::LargerOnSmaller { .. } => "larger_on_smaller",
            Self::EmptyPeg { .. } => "empty_peg",
            Self::NotOnTop { .. } => "not_on_top",
            Self::SamePeg { .. } => "same_peg",
            Self::NoSuchPeg { .. } => "no_such_peg",
            Self::NoSuchDisk { .. } => "no_such_disk",
            Self::AgainstRules { .. } => "against_rules",
            Self::NotOneMove => "not_one_move",
        }
    }

    /// The reason as a sentence.
    pub fn describe(&self, names: &Names) -> String {
        let name = |peg| names.name(peg);
        match *self {
            Self::LargerOnSmaller { disk, on } => {
                format!("Disk {disk} cannot go on disk {on}, which is smaller.")
            }
            Self::EmptyPeg { peg } => format!("Peg {} is empty.", name(peg)),
            Self::NotOnTop { disk, peg, top } => {
                format!("Disk {disk} is not on top of peg {}: disk {top} is.", name(peg))
            }
            Self::SamePeg { peg } => format!("The move starts and ends on peg {}.", name(peg)),
            Self::NoSuchPeg { .. } => format!("There is no such peg: the pegs are {names}."),
            Self::NotOneMove => "No single move leads from the board before to this one.".into(),
            Self::NoSuchDisk { disk } => format!("There is no disk {disk}."),
            Self::AgainstRules { from, to } => {
                format!("The rules allow no move from peg {} to peg {}.", name(from), name(to))
            }
        }
    }
}
