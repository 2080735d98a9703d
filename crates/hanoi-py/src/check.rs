//! Reading and checking one list of moves.

use std::borrow::Cow;
use std::io::{self, Read};
use std::sync::LazyLock;

use hanoikit::Disk;
use hanoikit::check::{Checker, Report, decode};
use hanoikit::tasks::Statement;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::convert::Options;
use crate::errors;
use crate::interrupt::Brake;
use crate::puzzle::{Puzzle, statement};
use crate::report::Found;

/// Text up to this size is checked before anyone could reach for Ctrl-C.
const QUICK_TEXT: usize = 1 << 20;

/// The checker for a puzzle, a task or some puzzle options, and the task if that is what it is.
fn checker(given: &Bound<'_, PyAny>) -> PyResult<(Checker, Option<Statement>)> {
    /// Keeps what is worked out about a goal from one call to the next.
    static SHARED: LazyLock<Checker> = LazyLock::new(Checker::default);
    if let Ok(puzzle) = given.cast::<Puzzle>() {
        Ok((puzzle.get().checker(&SHARED), None))
    } else if given.is_instance_of::<PyTuple>() {
        let setup = given.extract::<Options>()?.into();
        Ok((Checker::new(&setup).map_err(errors::of_puzzle)?, None))
    } else {
        let task = statement(given)?;
        Ok((SHARED.with_puzzle(task.puzzle()), Some(task)))
    }
}

fn with_template(checker: Checker, template: Option<&str>, strict: bool) -> PyResult<Checker> {
    match template {
        Some(template) => checker.template(template, strict).map_err(errors::of_input),
        None => Ok(checker),
    }
}

/// An answer to a task gets the score that `grade` would give it.
fn settled(py: Python<'_>, mut report: Report, task: Option<Statement>) -> PyResult<Found> {
    if let Some(task) = task.filter(|_| report.optimum.is_none()) {
        let brake = Brake::default();
        brake.run(py, false, || task.settle(&mut report, &brake.budget(None)))?;
    }
    report.error = report.error.as_deref().map(errors::with_keywords);
    Ok(report.into())
}

#[pyfunction]
pub(crate) fn check_text(
    text: &Bound<'_, PyAny>,
    given: &Bound<'_, PyAny>,
    template: Option<&str>,
    strict: bool,
    explain: bool,
) -> PyResult<Found> {
    let (checker, task) = checker(given)?;
    let checker =
        with_template(if explain { checker.explain() } else { checker }, template, strict)?;
    let string = text.cast::<PyString>().ok().map(|string| string.to_string_lossy());
    let bytes = match &string {
        Some(string) => string.as_bytes(),
        None => text.cast::<PyBytes>()?.as_bytes(),
    };
    let (brake, quick) = (Brake::default(), bytes.len() <= QUICK_TEXT);
    let report = brake.run(text.py(), quick, || match &string {
        Some(string) if quick => Ok(checker.check(string)),
        _ => checker.check_reader(Braked(bytes, &brake)),
    })??;
    settled(text.py(), report, task)
}

/// The text of the reply in a record, or else the report that says why there is none.
#[pyfunction]
pub(crate) fn reply(record: &Bound<'_, PyAny>) -> PyResult<(String, Option<Found>)> {
    Ok(match crate::json::record(1, record, &|_| true)?.reply() {
        Ok(text) => (text, None),
        Err(problem) => (String::new(), Some(Report::unreadable(problem.message).into())),
    })
}

#[pyfunction]
pub(crate) fn check_moves(
    py: Python<'_>,
    moves: Vec<(Option<Disk>, String, String)>,
    given: &Bound<'_, PyAny>,
) -> PyResult<Found> {
    let ((checker, task), brake) = (checker(given)?, Brake::default());
    let report = brake.run(py, moves.len() < 100_000, || {
        checker.check_moves(moves.into_iter().take_while(|_| brake.is_off()))
    })?;
    settled(py, report, task)
}

/// The fields of `hanoikit.ListedMove`.
type Listed = (Option<Disk>, Option<String>, Option<String>, u64);

#[pyfunction]
pub(crate) fn read(
    text: &Bound<'_, PyAny>,
    given: &Bound<'_, PyAny>,
    template: Option<&str>,
    strict: bool,
) -> PyResult<Vec<Listed>> {
    let checker = with_template(checker(given)?.0, template, strict)?;
    let refusal = |message: &str| errors::of_input(errors::with_keywords(message));
    let string: Cow<'_, str> = match text.cast::<PyString>() {
        Ok(string) => string.to_string_lossy(),
        Err(_) => {
            let bytes = text.cast::<PyBytes>()?.as_bytes();
            // A check has the library's words for binary data.
            decode(bytes).ok_or_else(|| refusal(&checker.check_bytes(bytes).summary()))?
        }
    };
    let moves =
        text.py().detach(|| checker.read(&string)).map_err(|error| refusal(&error.message))?;
    Ok(moves.into_iter().map(|next| (next.disk, next.from, next.to, next.line)).collect())
}

/// Input that fails once the brake is on.
struct Braked<'a>(&'a [u8], &'a Brake);

impl Read for Braked<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.1.is_off() { self.0.read(into) } else { Err(io::Error::other("stopped")) }
    }
}
