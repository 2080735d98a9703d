//! Why a set of tasks cannot be made.

use super::pddl::MAX_PDDL_DISKS;
use super::prompt::field_names;
use crate::notation::write::Format;
use crate::puzzle::PuzzleError;
use crate::solve::SolveError;
use crate::text::counted;

/// Why a set of tasks cannot be made. Each message names the remedy.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TaskError {
    /// More tasks are asked for than there are.
    #[error("{}", too_few(*wanted, *found, *certain, remedy))]
    #[non_exhaustive]
    TooFew {
        /// How many were asked for.
        wanted: u64,
        /// How many there are.
        found: u64,
        /// Whether it is certain that there are no more. If not, the drawing ran dry among
        /// more puzzles than could be gone through.
        certain: bool,
        /// What would give more.
        remedy: &'static str,
    },
    /// The set would not fit in memory.
    #[error(
        "the limit for one set is 10,000,000 tasks, with 200,000,000 disks in all\n  \
         Ask for fewer, and make more sets with other seeds."
    )]
    TooMany,
    /// A task's solution is too long to write out.
    #[error(
        "a task with {disks} disks on {pegs} pegs needs more than 10,000,000 moves, which is the \
         limit for a solution\n  Use fewer disks, or scramble the tasks and give a range of lengths."
    )]
    #[non_exhaustive]
    LongSolution {
        /// The task's disks.
        disks: u32,
        /// The task's pegs.
        pegs: usize,
    },
    /// The range of this name holds no number.
    #[error("the range of {0} is empty\n  Give the smaller end first.")]
    EmptyRange(&'static str),
    /// A prompt cannot ask for this format.
    #[error("a prompt cannot ask for the format '{0}'\n  Use sentence or triples.")]
    Format(Format),
    /// No split has this name.
    #[error("there is no split '{0}'\n  Use train or test.")]
    UnknownSplit(String),
    /// Names are given for the pegs of tasks in triples.
    #[error(
        "tasks in triples name their pegs from 0\n  Leave out the names, or ask for sentences."
    )]
    NamedTriples,
    /// The template has this word in braces, and it is not a field.
    #[error(
        "the template has no field '{{{0}}}'\n  Use {fields}, and {{{{ for a brace.",
        fields = field_names()
    )]
    UnknownField(String),
    /// The template would give every task the same prompt.
    #[error(
        "the template has no field, so every task would get the same prompt\n  Use some of {}.",
        field_names()
    )]
    TemplateWithoutFields,
    /// This many disks are too many for PDDL.
    #[error("{0} disks are past the limit of {MAX_PDDL_DISKS} for PDDL\n  Use fewer disks.")]
    PddlLimit(u32),
    /// The caller stopped the work.
    #[error("the work was stopped before the tasks were chosen")]
    Stopped,
    /// The options state no puzzle, or a search did not finish.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl From<PuzzleError> for TaskError {
    fn from(error: PuzzleError) -> Self {
        Self::Solve(error.into())
    }
}

fn too_few(wanted: u64, found: u64, certain: bool, remedy: &str) -> String {
    let (first, rest) = remedy.split_at(1);
    let only = counted(found, "such task");
    let cause = match (found, certain) {
        (0, true) => return format!("no such task exists\n  {}{rest}.", first.to_uppercase()),
        (0, false) => return format!("no such task was found\n  {}{rest}.", first.to_uppercase()),
        (1, true) => format!("only {only} exists"),
        (_, true) => format!("only {only} exist"),
        (_, false) => format!("only {only} turned up, and any others are too rare to draw"),
    };
    format!("{wanted} tasks are asked for, but {cause}\n  Ask for at most {found}, or {remedy}.")
}
