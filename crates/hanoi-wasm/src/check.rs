//! Reports on move lists.

use hanoikit::check::{Checker, LineKind, Report, Verdict};
use hanoikit::{Count, Puzzle};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::convert::{Fallible, pack, read, refusal, write};
use crate::puzzle::{PuzzleView, SetupView};

/// A longer list is replayed from this many moves before its end, to keep the slider quick.
const LONGEST_REPLAY: u64 = 1 << 17;

#[derive(Deserialize)]
struct Options {
    /// A whole puzzle, which overrides `setup`.
    puzzle: Option<String>,
    setup: SetupView,
    template: Option<String>,
    strict: bool,
    /// Which of the text's lists to judge, from 1; by default the one it gives as its answer.
    list: Option<usize>,
    /// Whether to say what each line was taken for, which turns the reader's cache off.
    explain: bool,
}

#[derive(Serialize)]
struct ReportView {
    verdict: Verdict,
    summary: String,
    details: Vec<String>,
    diagnosis: Vec<String>,
    notes: Vec<String>,
    line: Option<u64>,
    list: usize,
    lists: usize,
    others_failing: usize,
    explanation: Explanation,
    replay: Option<Replay>,
}

/// What each line was taken for. A text has few rules and may have many lines, so each rule is
/// sent once.
#[derive(Default, Serialize)]
struct Explanation {
    rules: Vec<LineRule>,
    /// For each line, an index into `rules`.
    lines: Vec<usize>,
}

#[derive(PartialEq, Serialize)]
struct LineRule {
    kind: LineKind,
    name: &'static str,
}

impl Explanation {
    fn of(report: &Report) -> Self {
        let Self { mut rules, mut lines } = Self::default();
        for line in report.lines() {
            let rule = LineRule { kind: line.kind, name: line.rule };
            lines.push(rules.iter().position(|known| *known == rule).unwrap_or_else(|| {
                rules.push(rule);
                rules.len() - 1
            }));
        }
        Self { rules, lines }
    }
}

#[derive(Serialize)]
struct Replay {
    puzzle: PuzzleView,
    /// How many moves of the list come before `moves`.
    skipped: u64,
    /// The puzzle as it stands after those.
    rest: String,
    moves: Vec<u32>,
}

impl Replay {
    fn of(report: &Report) -> Option<Self> {
        let walk = report.walk()?;
        let skipped = report.legal_moves().saturating_sub(LONGEST_REPLAY);
        let turn = Count::from(skipped);
        let rest = walk.puzzle().with_start(walk.position_at(&turn)?).ok()?;
        Some(Self {
            puzzle: PuzzleView::of(walk.puzzle()).ok()?,
            skipped,
            rest: write(&rest).ok()?,
            moves: walk.moves_after(&turn).map(pack).collect(),
        })
    }
}

/// Judges the list in `text`, which may be in any encoding that the library reads.
#[wasm_bindgen]
pub fn check(text: &[u8], options: &str) -> Fallible<String> {
    let options: Options = read(options)?;
    let mut checker = match &options.puzzle {
        Some(puzzle) => Checker::for_puzzle(&read::<Puzzle>(puzzle)?),
        None => Checker::new(&options.setup.into()).map_err(refusal)?,
    };
    if let Some(template) = &options.template {
        checker = checker.template(template, options.strict)?;
    }
    if options.explain {
        checker = checker.explain();
    }
    let chosen = match options.list {
        Some(list) => checker.check_reader_all(text)?.into_iter().find(|each| each.list == list),
        None => None,
    };
    let report = chosen.unwrap_or_else(|| checker.check_bytes(text));
    write(&ReportView {
        verdict: report.verdict,
        summary: report.summary(),
        details: report.details(),
        diagnosis: hanoikit::check::advice(&report.diagnosis),
        notes: report.notes(),
        line: report.line,
        list: report.list,
        lists: report.lists,
        others_failing: report.others_failing,
        explanation: Explanation::of(&report),
        replay: Replay::of(&report),
    })
}

/// The text that `check` sees in `bytes`. There is none if they are binary data.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    hanoikit::check::decode(bytes).map(String::from)
}
