//! A summary as text. All of it is safe to show in a terminal.

use std::fmt;

use super::summary::{Caveats, NO_GROUP};
use super::{Rate, Row, Summary};
use crate::text::{counted, excerpt, for_terminal, width};

type Cell = fn(&Row) -> String;

/// Each column's heading, in two lines, and its cell.
const SIZE: [([&str; 2], Cell); 2] = [
    (["", "disks"], |row| row.disks.map_or("all".into(), |disks| disks.to_string())),
    (["", "pegs"], |row| row.pegs.map_or(String::new(), |pegs| pegs.to_string())),
];

const FIGURES: [([&str; 2], Cell); 12] = [
    (["", "answers"], |row| row.answers.to_string()),
    (["", "solved"], |row| percent(row.solved.rate)),
    (["", "95%"], |row| interval(row.solved)),
    (["", "optimal"], |row| percent(row.optimal.rate)),
    (["", "95%"], |row| interval(row.optimal)),
    (["mean", "score"], |row| row.score.map_or("-".into(), |score| format!("{score:.3}"))),
    (["median 1st", "illegal"], |row| {
        row.median_first_illegal.map_or("-".into(), |n| n.to_string())
    }),
    (["", "illegal"], |row| row.illegal.to_string()),
    (["", "unfinished"], |row| row.unfinished.to_string()),
    (["cut", "short"], |row| row.cut_short.to_string()),
    (["no", "answer"], |row| row.no_answer.to_string()),
    (["of them", "unreadable"], |row| row.unreadable.to_string()),
];

/// Shown where some record gives them.
const TOKENS: ([&str; 2], Cell) =
    (["mean", "tokens"], |row| row.tokens.map_or("-".into(), |tokens| format!("{tokens:.0}")));

/// Never 0% or 100% unless that is exact.
pub(super) fn percent(share: f64) -> String {
    let shown = if share > 0.0 && share < 1.0 { share.clamp(0.001, 0.999) } else { share };
    format!("{:.1}%", 100.0 * shown)
}

fn interval(rate: Rate) -> String {
    format!("{:.1}-{:.1}", 100.0 * rate.low, 100.0 * rate.high)
}

fn rates(rows: &[Row], with_tokens: bool) -> Vec<Vec<String>> {
    let columns = || SIZE.iter().chain(&FIGURES).chain(with_tokens.then_some(&TOKENS));
    let headings = [0, 1].map(|line| columns().map(|(heading, _)| heading[line].into()).collect());
    let cells = rows.iter().map(|row| columns().map(|(_, cell)| cell(row)).collect());
    headings.into_iter().chain(cells).collect()
}

fn passes(rows: &[Row]) -> Vec<Vec<String>> {
    let heading = ["disks", "pegs", "tasks"].map(String::from).into_iter();
    let heading = heading.chain(rows[0].pass_at.keys().map(|k| format!("pass@{k}"))).collect();
    let cells = rows.iter().map(|row| {
        let size = SIZE.iter().map(|(_, cell)| cell(row)).chain([row.tasks.to_string()]);
        size.chain(row.pass_at.values().map(|&share| percent(share))).collect()
    });
    [heading].into_iter().chain(cells).collect()
}

/// The cells in columns, flush right.
pub(super) fn aligned(lines: &[Vec<String>]) -> String {
    let widest = |column: usize| lines.iter().map(|line| width(&line[column])).max().unwrap_or(0);
    let widths: Vec<_> = (0..lines[0].len()).map(widest).collect();
    let line = |cells: &Vec<String>| {
        let cells =
            cells.iter().zip(&widths).map(|(cell, room)| " ".repeat(room - width(cell)) + cell);
        cells.collect::<Vec<_>>().join(" ").trim_end().to_owned()
    };
    lines.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl Summary {
    /// What was not graded in the usual way and how it is counted, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let Caveats {
            ungraded,
            null,
            unreadable,
            unproved,
            without_optimum,
            without_group,
            without_tokens,
        } = self.caveats;
        let without_tokens = if self.has_tokens() { without_tokens } else { 0 };
        let totals = self.rows().into_iter().filter(|row| row.disks.is_none());
        let unanswered = totals.map(|row| row.unanswered).sum();
        let by = self.by.as_deref().map(excerpt).unwrap_or_default();
        let each = if by.is_empty() { String::new() } else { format!(", summed over each {by}") };
        let notes = [
            (ungraded, "line", " not graded, and left out of the rates".into()),
            (null, "answer", " null or missing, and counted as failed".into()),
            (unanswered, "task", format!(" with no answer{each}, and counted as failed")),
            (unreadable, "answer", " unreadable, and counted as failed".into()),
            (unproved, "answer", " as short as the best known, but not proved optimal".into()),
            (without_optimum, "answer", " solved, but with no score, as the search for the optimum passed its memory budget".into()),
            (without_tokens, "answer", " with no count of tokens, and left out of their mean".into()),
            (without_group, "answer", format!(" with no field '{by}', grouped as {NO_GROUP}")),
        ];
        let notes = notes.into_iter().filter(|(count, ..)| *count > 0);
        let mut notes: Vec<_> =
            notes.map(|(count, noun, rest)| format!("{}{rest}.", counted(count, noun))).collect();
        let (fewest, most) = self.answers_to_a_task();
        notes.extend((fewest < most).then(|| {
            format!("Tasks have {fewest} to {most} answers, so pass@k above k = {fewest} is a lower bound.")
        }));
        notes.extend(self.warnings.notes());
        notes
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut paragraphs, with_tokens) = (Vec::new(), self.has_tokens());
        for rows in self.rows().chunk_by(|a, b| a.group == b.group) {
            let title = self.by.as_ref().map(|by| {
                let group = rows[0].group.as_deref().unwrap_or(NO_GROUP);
                format!("{}: {}\n", for_terminal(by), for_terminal(group))
            });
            paragraphs.push(title.unwrap_or_default() + &aligned(&rates(rows, with_tokens)));
            paragraphs.extend((!rows[0].pass_at.is_empty()).then(|| aligned(&passes(rows))));
        }
        paragraphs.extend(Some(self.notes().join("\n")).filter(|notes| !notes.is_empty()));
        f.write_str(&paragraphs.join("\n\n"))
    }
}
