//! Names the bug behind a wrong list, by running faulty recursions beside it.
//!
//! All of them are variations on this one:
//!
//! ```text
//! hanoi(n, source, target, spare):
//!     if n == 0: return
//!     hanoi(n - 1, source, spare, target)
//!     print(n, source, target)
//!     hanoi(n - 1, spare, target, source)
//! ```

mod advice;
mod runs;

pub use advice::advice;
pub(crate) use runs::{ProgramRun, RunEnd, diagnose_program};

use super::move_log::MoveLog;
use crate::puzzle::{Disk, MAX_DISKS, Move, Peg};

/// A mistake in a recursive program that would make it print a certain list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Bug {
    /// Its stable name, in snake case.
    #[serde(rename = "bug")]
    pub name: &'static str,
    /// What is wrong, and what would be right.
    pub message: &'static str,
}

const SOURCE: usize = 0;
const TARGET: usize = 1;
const SPARE: usize = 2;

#[derive(Clone, Copy)]
enum Line {
    /// With these of its own pegs as source, target and spare.
    Call([usize; 3]),
    Print(usize, usize),
}

use Line::{Call, Print};

const FIRST: Line = Call([SOURCE, SPARE, TARGET]);
const SECOND: Line = Call([SPARE, TARGET, SOURCE]);
const UNCHANGED: Line = Call([SOURCE, TARGET, SPARE]);
const TURNED: Line = Call([SPARE, SOURCE, TARGET]);
const MOVE: Line = Print(SOURCE, TARGET);
const BACK: Line = Print(TARGET, SOURCE);
const RIGHT: &[Line] = &[FIRST, MOVE, SECOND];

/// One way in which a bug can be written.
struct Program {
    bug: Bug,
    body: &'static [Line],
    /// What the smallest call does instead of the body.
    base: &'static [Line],
    /// Whether that call is for disk 0.
    to_zero: bool,
    /// The pegs of the outermost call.
    outermost: [usize; 3],
}

const fn program(bug: Bug, body: &'static [Line], base: &'static [Line]) -> Program {
    Program { bug, body, base, to_zero: false, outermost: [SOURCE, TARGET, SPARE] }
}

macro_rules! bugs {
    ($($constant:ident $name:literal $message:literal;)*) => {
        $(const $constant: Bug = Bug { name: $name, message: $message };)*
    };
}

bugs! {
    FIRST_UNCHANGED "first_call_unswapped" "In hanoi(n, source, target, spare), the first recursive call passes its pegs unchanged. It should be hanoi(n - 1, source, spare, target).";
    SECOND_UNCHANGED "second_call_unswapped" "In hanoi(n, source, target, spare), the second recursive call passes its pegs unchanged. It should be hanoi(n - 1, spare, target, source).";
    BOTH_UNCHANGED "both_calls_unswapped" "In hanoi(n, source, target, spare), both recursive calls pass their pegs unchanged. They should be hanoi(n - 1, source, spare, target), then hanoi(n - 1, spare, target, source).";
    FIRST_WRONG "first_call_wrong_pegs" "In hanoi(n, source, target, spare), the first recursive call has its pegs in the wrong order. It should be hanoi(n - 1, source, spare, target).";
    SECOND_WRONG "second_call_wrong_pegs" "In hanoi(n, source, target, spare), the second recursive call has its pegs in the wrong order. It should be hanoi(n - 1, spare, target, source).";
    SWAPPED "target_and_spare_swapped" "The target and the spare are swapped. Each call must list its pegs in the order of the function's parameters, and the move printed must go from source to target.";
    ORDER "calls_in_wrong_order" "The two recursive calls are in the wrong order. In hanoi(n, source, target, spare), hanoi(n - 1, source, spare, target) comes before the move, and hanoi(n - 1, spare, target, source) after it.";
    EARLY "prints_before_calls" "The move is printed before both recursive calls. It belongs between them.";
    LATE "prints_after_calls" "The move is printed after both recursive calls. It belongs between them.";
    REVERSED "from_and_to_reversed" "From and to are reversed where a move is printed. It should go from source to target.";
    NO_FIRST "first_call_missing" "The first recursive call is missing. Before the move, hanoi(n, source, target, spare) should call hanoi(n - 1, source, spare, target).";
    NO_SECOND "second_call_missing" "The second recursive call is missing. After the move, hanoi(n, source, target, spare) should call hanoi(n - 1, spare, target, source).";
    NO_MOVE "middle_move_missing" "The move between the two recursive calls is missing. It should take disk n from source to target.";
    SILENT "base_case_prints_nothing" "The base case prints nothing, so the smallest disk never moves. At n == 1 it should print the move; or stop at n == 0 instead.";
    AT_ZERO "base_case_prints_at_zero" "The base case prints a move at n == 0, which adds a disk. At n == 0 it should only return.";
    NO_RETURN "base_case_does_not_return" "The base case does not return, so each move of the smallest disk is printed twice. It should return after printing, or the rest should be under else.";
}

const PROGRAMS: &[Program] = &[
    program(FIRST_UNCHANGED, &[UNCHANGED, MOVE, SECOND], &[MOVE]),
    program(SECOND_UNCHANGED, &[FIRST, MOVE, UNCHANGED], &[MOVE]),
    program(BOTH_UNCHANGED, &[UNCHANGED, MOVE, UNCHANGED], &[MOVE]),
    Program { outermost: [SOURCE, SPARE, TARGET], ..program(SWAPPED, RIGHT, &[MOVE]) },
    program(SWAPPED, &[UNCHANGED, MOVE, TURNED], &[MOVE]),
    program(SWAPPED, &[FIRST, Print(SOURCE, SPARE), SECOND], &[MOVE]),
    program(SWAPPED, &[FIRST, Print(SOURCE, SPARE), SECOND], &[Print(SOURCE, SPARE)]),
    program(ORDER, &[SECOND, MOVE, FIRST], &[MOVE]),
    program(EARLY, &[MOVE, FIRST, SECOND], &[MOVE]),
    program(LATE, &[FIRST, SECOND, MOVE], &[MOVE]),
    program(REVERSED, &[FIRST, BACK, SECOND], &[BACK]),
    program(REVERSED, &[FIRST, BACK, SECOND], &[MOVE]),
    program(REVERSED, RIGHT, &[BACK]),
    program(NO_FIRST, &[MOVE, SECOND], &[MOVE]),
    program(NO_SECOND, &[FIRST, MOVE], &[MOVE]),
    program(NO_MOVE, &[FIRST, SECOND], &[MOVE]),
    program(SILENT, RIGHT, &[]),
    Program { to_zero: true, ..program(AT_ZERO, RIGHT, &[MOVE]) },
    program(NO_RETURN, RIGHT, &[MOVE, MOVE]),
    program(FIRST_WRONG, &[SECOND, MOVE, SECOND], &[MOVE]),
    program(FIRST_WRONG, &[TURNED, MOVE, SECOND], &[MOVE]),
    program(FIRST_WRONG, &[Call([TARGET, SOURCE, SPARE]), MOVE, SECOND], &[MOVE]),
    program(FIRST_WRONG, &[Call([TARGET, SPARE, SOURCE]), MOVE, SECOND], &[MOVE]),
    program(SECOND_WRONG, &[FIRST, MOVE, FIRST], &[MOVE]),
    program(SECOND_WRONG, &[FIRST, MOVE, TURNED], &[MOVE]),
    program(SECOND_WRONG, &[FIRST, MOVE, Call([TARGET, SOURCE, SPARE])], &[MOVE]),
    program(SECOND_WRONG, &[FIRST, MOVE, Call([TARGET, SPARE, SOURCE])], &[MOVE]),
];

/// A wrong list, and what is known of the puzzle that it was meant to solve.
pub(super) struct DiagnosisInput<'a> {
    pub log: &'a MoveLog,
    pub names_disks: bool,
    /// Whether the list numbers its disks from 0; on the log they are numbered from 1.
    pub from_zero: bool,
    pub disks: Option<Disk>,
    pub source: Option<Peg>,
    pub target: Option<Peg>,
}

pub(super) fn diagnose(input: &DiagnosisInput) -> Vec<Bug> {
    let mut bugs: Vec<Bug> = PROGRAMS
        .iter()
        .filter(|program| program.printed(input))
        .map(|program| program.bug)
        .collect();
    bugs.dedup();
    bugs
}

impl Program {
    /// The number of levels at which the program prints `length` moves, if there is one.
    fn levels_for(&self, length: u64) -> Option<Disk> {
        let calls = self.body.iter().filter(|line| matches!(line, Call(_))).count() as u64;
        let (mut levels, mut printed) = (1, self.base.len() as u64);
        while printed < length && levels < MAX_DISKS {
            (levels, printed) =
                (levels + 1, printed.checked_mul(calls)? + (self.body.len() as u64 - calls));
        }
        (printed == length).then_some(levels)
    }

    fn printed(&self, input: &DiagnosisInput) -> bool {
        let Some(levels) =
            self.levels_for(input.log.len()).filter(|&levels| levels > 1 || self.base.len() == 2)
        else {
            return false;
        };
        // Without a stated number of disks, these two print a right list for another number.
        let sized = match input.disks {
            Some(disks) => disks + Disk::from(self.to_zero) == levels,
            None => !self.to_zero && (input.names_disks || !self.base.is_empty()),
        };
        if !sized || self.to_zero && input.names_disks && !input.from_zero {
            return false;
        }
        let mut run = Run {
            moves: input.log.moves(),
            pegs: [input.source, input.target, None],
            names_disks: input.names_disks,
        };
        run.prints_it_all(self, levels)
    }
}

/// A program's run, held against a list.
struct Run<I> {
    moves: I,
    /// The list's peg for the program's source, target and spare, once it is known.
    pegs: [Option<Peg>; 3],
    names_disks: bool,
}

impl<I: Iterator<Item = Move>> Run<I> {
    /// A program with one call goes as deep as its list is long, so the calls are kept on the heap.
    fn prints_it_all(&mut self, program: &Program, disks: Disk) -> bool {
        let lines_for = |disk| if disk == 1 { program.base } else { program.body }.iter();
        let mut calls = vec![(disks, program.outermost, lines_for(disks))];
        while let Some((disk, pegs, lines)) = calls.last_mut() {
            let (disk, pegs) = (*disk, *pegs);
            match lines.next() {
                None => _ = calls.pop(),
                Some(Call(order)) => {
                    calls.push((disk - 1, order.map(|role| pegs[role]), lines_for(disk - 1)))
                }
                Some(&Print(from, to)) => {
                    let Some(next) = self.moves.next() else { return false };
                    let same_disk = next.disk == disk || !self.names_disks;
                    if !(same_disk && self.is(pegs[from], next.from) && self.is(pegs[to], next.to))
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    fn is(&mut self, role: usize, peg: Peg) -> bool {
        if self.pegs[role].is_none() && !self.pegs.contains(&Some(peg)) {
            self.pegs[role] = Some(peg);
        }
        self.pegs[role] == Some(peg)
    }
}
