//! How a run ended, and what its error output says about that.

use crate::check::RunEnd;
use crate::text::for_terminal;

/// What runtimes say when the call stack is full, in lower case.
const STACK_OVERFLOW: [&str; 8] = [
    "recursionerror",
    "stackoverflowerror",
    "stack overflow",
    "stack-overflow",
    "maximum call stack size",
    "too much recursion",
    "stack level too deep",
    "goroutine stack exceeds",
];

/// What they say when a program reads past the end of its input, in lower case.
const END_OF_INPUT: [&str; 3] = ["eoferror", "nosuchelementexception", "eofexception"];

/// The lines of error output that are kept from each end.
const LINES_AT_EACH_END: usize = 8;
const LONGEST_LINE: usize = 200;

/// How a run of a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It ran to its end, with no error.
    Normal,
    /// It failed by itself, with this, as in `exit code 1` or `a segmentation fault`.
    Crashed(String),
    /// It was stopped at the limit on time.
    TimedOut,
    /// It was stopped at the limit on memory.
    OutOfMemory,
    /// It was stopped at the limit on output.
    TooMuchOutput,
    /// Its source is not valid in its language.
    DidNotCompile,
    /// It could not be run, for the reason in this sentence. That is no judgement on it.
    NotRun(String),
}

impl Ending {
    pub(super) fn has_run(&self) -> bool {
        !matches!(self, Self::DidNotCompile | Self::NotRun(_))
    }

    pub(super) fn was_stopped(&self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory | Self::TooMuchOutput)
    }

    pub(super) fn for_diagnosis(&self, errors: &ErrorOutput) -> RunEnd {
        match self {
            Self::Normal => RunEnd::Exited,
            _ if errors.stack_overflow => RunEnd::StackOverflow,
            _ if self.was_stopped() => RunEnd::Stopped,
            _ => RunEnd::Crashed,
        }
    }
}

/// What a run or its compiler wrote to standard error.
#[derive(Clone, Debug)]
pub(super) struct ErrorOutput {
    /// Its two ends, safe to show. Python names the error last, and most others name it first.
    pub lines: Vec<String>,
    pub stack_overflow: bool,
    pub end_of_input: bool,
}

impl ErrorOutput {
    pub fn new(text: &str) -> Self {
        let lower = text.to_lowercase();
        let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
        let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        lines.dedup();
        if lines.len() > 2 * LINES_AT_EACH_END + 1 {
            lines.splice(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END, ["..."]);
        }
        let shown = |line: &str| for_terminal(line).chars().take(LONGEST_LINE).collect();
        Self {
            lines: lines.into_iter().map(shown).collect(),
            stack_overflow: mentions(&STACK_OVERFLOW),
            end_of_input: mentions(&END_OF_INPUT),
        }
    }
}
