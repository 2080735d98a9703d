//! Puts a puzzle into words. The wording is part of what a seed gives, so it never changes.

use super::TaskError;
use crate::notation::write::{Format, Writer};
use crate::puzzle::{Names, Peg, Position, Puzzle};
use crate::solve::Solution;
use crate::text::{counted, excerpt};

const BUILT_IN: &str = "\
Solve this Tower of Hanoi puzzle in as few moves as you can.

{setting}

Rules:
{rules}

Start, with each peg's disks listed from bottom to top:
{start}

Goal:
{goal}

{format}";

type Fill = fn(&Solution, Format) -> String;

const FIELDS: [(&str, Fill); 11] = [
    ("disks", |task, _| task.puzzle().disks().to_string()),
    ("pegs", |task, _| task.puzzle().pegs().to_string()),
    ("names", |task, _| task.puzzle().names().to_string()),
    ("setting", |task, _| setting(task.puzzle())),
    ("rules", |task, _| rules(task.puzzle())),
    ("start", |task, _| lines(task.puzzle().start(), task.puzzle().names())),
    ("goal", |task, _| lines(task.puzzle().goal(), task.puzzle().names())),
    ("start_lists", |task, _| format!("{:?}", task.puzzle().start().stacks())),
    ("goal_lists", |task, _| format!("{:?}", task.puzzle().goal().stacks())),
    ("optimum", |task, _| task.length().to_string()),
    ("format", |_, format| request(format).into()),
];

/// A wording, as runs of text that are each followed by a field, and the format that it asks for.
#[derive(Clone, Debug)]
pub(super) struct Prompt {
    pieces: Vec<(String, Fill)>,
    ending: String,
    format: Format,
}

impl Prompt {
    pub(super) fn new(format: Format, template: Option<&str>) -> Result<Self, TaskError> {
        if !matches!(format, Format::Sentence | Format::Triples) {
            return Err(TaskError::Format(format));
        }
        let mut rest = template.unwrap_or(BUILT_IN);
        let (mut pieces, mut text) = (Vec::new(), String::new());
        while let Some(c) = rest.chars().next() {
            rest = &rest[c.len_utf8()..];
            if matches!(c, '{' | '}') && rest.starts_with(c) {
                rest = &rest[1..];
            } else if let Some((name, after)) = field_name(rest).filter(|_| c == '{') {
                pieces.push((std::mem::take(&mut text), field(name)?));
                rest = after;
                continue;
            }
            text.push(c);
        }
        if pieces.is_empty() {
            return Err(TaskError::TemplateWithoutFields);
        }
        Ok(Self { pieces, ending: text, format })
    }

    pub(super) fn ask(&self, solution: &Solution) -> String {
        let mut prompt = String::new();
        for (text, fill) in &self.pieces {
            prompt += text;
            prompt += &fill(solution, self.format);
        }
        prompt + &self.ending
    }

    pub(super) fn answer(&self, solution: &Solution) -> Result<String, TaskError> {
        let text = Writer::new(self.format).text(solution);
        let mut text = text.map_err(|_| TaskError::Format(self.format))?.into_string();
        text.truncate(text.trim_end().len());
        Ok(text)
    }
}

/// The word that `text` has before a closing brace, and what follows the brace.
fn field_name(text: &str) -> Option<(&str, &str)> {
    let (name, after) = text.split_at(text.find(|c: char| !c.is_alphabetic() && c != '_')?);
    Some((name, after.strip_prefix('}')?)).filter(|_| !name.is_empty())
}

fn field(name: &str) -> Result<Fill, TaskError> {
    let found = FIELDS.iter().find(|(known, _)| *known == name);
    found.map(|(_, fill)| *fill).ok_or_else(|| TaskError::UnknownField(excerpt(name)))
}

pub(super) fn field_names() -> String {
    FIELDS.map(|(name, _)| format!("{{{name}}}")).join(", ")
}

pub(super) fn setting(puzzle: &Puzzle) -> String {
    let pegs = format!("There are {} pegs, called {}", puzzle.pegs(), puzzle.names());
    match puzzle.disks() {
        1 => format!("{pegs}, and one disk, numbered 1."),
        disks => format!(
            "{pegs}, and {}, numbered from 1 (the smallest) to {disks} (the largest).",
            counted(disks, "disk")
        ),
    }
}

pub(super) fn rules(puzzle: &Puzzle) -> String {
    let mut text = String::from(
        "- A move takes the top disk of one peg and puts it on top of another peg.\n\
         - A disk may never lie on a smaller disk.",
    );
    if !puzzle.rules().is_classic() {
        let (names, pegs) = (puzzle.names(), Peg::all(puzzle.pegs()));
        for from in pegs.clone() {
            let targets = pegs.clone().filter(|&to| puzzle.rules().allows(from, to));
            let targets: Vec<_> = targets.map(|to| format!("peg {}", names.name(to))).collect();
            let from = names.name(from);
            text += &match targets.join(" or ").as_str() {
                "" => format!("\n- No disk may leave peg {from}."),
                targets => format!("\n- A disk on peg {from} may go only to {targets}."),
            };
        }
    }
    text
}

pub(super) fn lines(position: &Position, names: &Names) -> String {
    let line = |(name, stack): (&str, Vec<u32>)| {
        let disks: Vec<_> = stack.iter().map(u32::to_string).collect();
        format!("Peg {name}: {}", if disks.is_empty() { "empty".into() } else { disks.join(", ") })
    };
    names.iter().zip(position.stacks()).map(line).collect::<Vec<_>>().join("\n")
}

/// The form is shown with placeholders, so that a reply that repeats it gains no move.
pub(super) fn request(format: Format) -> &'static str {
    match format {
        Format::Triples => {
            "End your reply with all the moves, none left out, as one JSON list of lists. \
             Each inner list has three numbers: the disk, the peg that it leaves, and the peg \
             that it lands on."
        }
        _ => {
            "End your reply with all the moves, none left out, one on each line. Write each as \
             \"Move disk <number> from peg <name> to peg <name>\"."
        }
    }
}
