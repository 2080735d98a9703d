//! Joins answers to their puzzles and judges them.

use std::collections::hash_map::{DefaultHasher, Entry, HashMap};
use std::hash::{Hash, Hasher};

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::fields::{self, Object};
use super::{Record, Statement, Summary, shortcut};
use crate::check::{Checker, Report, Verdict};
use crate::puzzle::Puzzle;
use crate::search::Budget;
use crate::text::excerpt;

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct Problem {
    /// The record's line, counted from 1.
    pub line: u64,
    /// The cause, and the remedy where there is one.
    pub message: String,
}

/// How an answer counts in a [`Summary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It solves the puzzle, and it is proved that no shorter list does.
    Optimal,
    /// It solves the puzzle.
    Solved,
    /// It has an illegal move, whether or not it was cut short after that.
    Illegal,
    /// It is legal and whole, but does not end at the goal.
    Unfinished,
    /// It has no illegal move, and its text or its record says that it was cut short.
    CutShort,
    /// It is null, has no moves, or cannot be read.
    NoAnswer,
}

/// One answer, judged. As JSON it is the report with `id`, `score`, `outcome`, `record` (the line)
/// and, where answers are grouped, `group`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graded {
    /// What the check found.
    pub report: Report,
    /// How it counts.
    pub outcome: Outcome,
    /// The value of the field by which answers are grouped, if the record has it.
    pub group: Option<String>,
    /// Why the record holds no answer, if it does not.
    pub problem: Option<Problem>,
    line: u64,
    id: Option<Value>,
    /// The same for all answers to one task.
    pub(super) task: u64,
    pub(super) size: (u32, usize),
}

impl Serialize for Graded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Row<'a> {
            id: &'a Option<Value>,
            score: Option<f64>,
            outcome: Outcome,
            record: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            group: &'a Option<String>,
            #[serde(flatten)]
            report: &'a Report,
        }
        let Self { report, outcome, group, line, id, .. } = self;
        Row { id, score: report.score(), outcome: *outcome, record: *line, group, report }
            .serialize(serializer)
    }
}

/// Grades records that hold answers. Until it is given tasks, each must hold its puzzle too.
#[derive(Clone, Debug)]
pub struct Grader {
    checker: Checker,
    budget: Budget,
    answer_field: String,
    by: Option<String>,
    /// By id. An id that two different puzzles claim stands for neither.
    tasks: Option<HashMap<String, Option<Statement>>>,
}

impl Default for Grader {
    fn default() -> Self {
        Self::new(Budget::default())
    }
}

impl Grader {
    /// A grader that uses the threads of `budget`. It searches within the budget for an optimum
    /// that a score needs, if a check does not find it and the task does not state it.
    pub fn new(budget: Budget) -> Self {
        let answer_field = "answer".into();
        Self { checker: Checker::default(), budget, answer_field, by: None, tasks: None }
    }

    /// Reads answers from this field instead of `answer`. Dots reach into objects and lists,
    /// as in `choices.0.message.content`.
    pub fn answer_field(self, path: &str) -> Self {
        Self { answer_field: path.into(), ..self }
    }

    /// Groups the answers by this field of their records, such as `model`.
    pub fn by(self, path: &str) -> Self {
        Self { by: Some(path.into()), ..self }
    }

    /// Whether a record's field can matter: `["id"]`, or `["metadata", "num_pegs"]` for one
    /// within another. Records that leave out the others are quicker to make and to read.
    pub fn reads(&self, names: &[&str]) -> bool {
        let leads = |path: &String| {
            let rest = names.first().and_then(|name| path.strip_prefix(name));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        fields::is_known(names) || leads(&self.answer_field) || self.by.as_ref().is_some_and(leads)
    }

    /// Learns tasks, to which answers are from now on joined by `id`. Returns what is wrong
    /// with those that it cannot use.
    pub fn add_tasks(&mut self, records: &[Record]) -> Vec<Problem> {
        let read = self.each(records, |record| {
            let object = record.object()?;
            let id = fields::id(&object).ok_or("the task has no 'id'. Give each task one.")?;
            Ok((fields::label(id), fields::task(&object)?))
        });
        let tasks = self.tasks.get_or_insert_default();
        let mut add = |(id, task): (String, Statement)| match tasks.entry(id) {
            Entry::Vacant(place) => {
                place.insert(Some(task));
                Ok(())
            }
            Entry::Occupied(same)
                if same.get().as_ref().is_some_and(|t| t.puzzle == task.puzzle) =>
            {
                Ok(())
            }
            Entry::Occupied(mut other) => {
                other.insert(None);
                Err(claimed_twice(other.key()))
            }
        };
        let problem = |(record, task): (&Record, Result<_, String>)| {
            Some(Problem { line: record.line, message: task.and_then(&mut add).err()? })
        };
        records.iter().zip(read).filter_map(problem).collect()
    }

    /// How many tasks it has learnt.
    pub fn tasks(&self) -> usize {
        self.puzzles().count()
    }

    fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.tasks.iter().flat_map(HashMap::values).flatten().map(|task| &task.puzzle)
    }

    /// Grades the records, on several threads, and returns the results in their order.
    pub fn grade(&self, records: &[Record]) -> Vec<Result<Graded, Problem>> {
        self.grade_while(records, || true)
    }

    /// As [`Grader::grade`], but gives up at the first record for which `go_on` returns false.
    pub fn grade_while(
        &self,
        records: &[Record],
        go_on: impl Fn() -> bool + Sync,
    ) -> Vec<Result<Graded, Problem>> {
        let grade = |record: &Record| {
            let graded = record.object().and_then(|object| self.grade_one(&object, record.line));
            graded.map_err(|message| Problem { line: record.line, message })
        };
        let results = self.each(records, |record| go_on().then(|| grade(record)));
        results.into_iter().map_while(|result| result).collect()
    }

    /// A summary with no answers in it yet, which knows the tasks that await one.
    pub fn summary(&self) -> Summary {
        Summary::new(self.by.clone(), self.puzzles().map(|puzzle| (puzzle.disks(), puzzle.pegs())))
    }

    fn grade_one(&self, object: &Object, line: u64) -> Result<Graded, String> {
        let id = fields::id(object);
        let name = id.map(fields::label);
        let own;
        let task = match (&self.tasks, &name) {
            (None, _) => {
                own = fields::task(object)?;
                &own
            }
            (Some(_), None) => return Err("there is no 'id'. Copy it from the task.".into()),
            (Some(tasks), Some(name)) => {
                let unknown = || format!("no task has the id '{}'.", excerpt(name));
                tasks.get(name).ok_or_else(unknown)?.as_ref().ok_or_else(|| claimed_twice(name))?
            }
        };
        let answer = fields::answer(object, &self.answer_field);
        let (checker, text) = (
            self.checker.with_puzzle(&task.puzzle).without_diagnosis(),
            answer.as_deref().unwrap_or(""),
        );
        let mut report =
            shortcut::report(&checker, &task.puzzle, text).unwrap_or_else(|| checker.check(text));
        task.settle(&mut report, &self.budget);
        let ran_out = fields::ran_out_of_tokens(object, &self.answer_field);
        let outcome = match report.verdict {
            Verdict::Optimal => Outcome::Optimal,
            Verdict::Solved => Outcome::Solved,
            Verdict::Illegal => Outcome::Illegal,
            _ if report.truncated || ran_out => Outcome::CutShort,
            Verdict::Incomplete if report.moves > 0 => Outcome::Unfinished,
            _ => Outcome::NoAnswer,
        };
        report.truncated |= outcome == Outcome::CutShort;
        let group = self.by.as_ref().and_then(|path| fields::at(object, path));
        let mut hasher = DefaultHasher::new();
        (&name, &task.puzzle).hash(&mut hasher);
        Ok(Graded {
            report,
            outcome,
            group: group.filter(|value| !value.is_null()).map(fields::label),
            problem: answer.err().map(|message| Problem { line, message }),
            line,
            id: id.cloned(),
            task: hasher.finish(),
            size: (task.puzzle.disks(), task.puzzle.pegs()),
        })
    }

    fn each<T: Send>(&self, records: &[Record], work: impl Fn(&Record) -> T + Sync) -> Vec<T> {
        // The pool lives for one batch: a lasting one would hang in a process that has forked,
        // as Python's workers do.
        #[cfg(feature = "threads")]
        if records.len() > 1 && self.budget.threads != Some(1) {
            use rayon::prelude::*;

            let pool =
                rayon::ThreadPoolBuilder::new().num_threads(self.budget.threads.unwrap_or(0));
            if let Ok(pool) = pool.build() {
                return pool.install(|| records.par_iter().with_max_len(8).map(&work).collect());
            }
        }
        records.iter().map(work).collect()
    }
}

fn claimed_twice(id: &str) -> String {
    format!("two different tasks have the id '{}'. Give each its own.", excerpt(id))
}
