//! What `hanoi grade` gives beside its table: CSV, kept fields, a comparison, a plot of tokens.

use std::io::{self, Write};
use std::path::PathBuf;

use hanoikit::tasks::{Graded, Grader, Summary};
use serde_json::Value;

use crate::csv_output::{write_bom, write_row, write_values};
use crate::exit::Failure;
use crate::picture_file::PictureFile;
use crate::terminal::{self, Output};

/// Each column of the CSV, and where its value is in an answer's JSON.
const COLUMNS: [(&str, &str); 18] = [
    ("record", "/record"),
    ("id", "/id"),
    ("group", "/group"),
    ("disks", "/disks"),
    ("pegs", "/pegs"),
    ("outcome", "/outcome"),
    ("verdict", "/verdict"),
    ("solved", "/solved"),
    ("score", "/score"),
    ("progress", "/progress"),
    ("moves", "/moves"),
    ("optimum", "/optimum"),
    ("proved", "/proved"),
    ("first_illegal", "/illegal/move"),
    ("first_detour", "/first_detour"),
    ("remaining", "/remaining"),
    ("tokens", "/tokens"),
    ("error", "/error"),
];

#[derive(clap::Args)]
pub(super) struct ResultOptions {
    /// Compare each two values of this field, such as model, on the tasks that both answered
    #[arg(long, value_name = "FIELD")]
    compare: Option<String>,

    /// Print a row of CSV for each answer, instead of the table
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Start the CSV with a byte-order mark, which Excel needs to show names such as Zoë intact
    #[arg(long, requires = "csv", conflicts_with = "json")]
    bom: bool,

    /// Carry these fields of each answer's record through to --csv or --json: model,seed
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    keep: Vec<String>,

    /// Draw the mean output tokens against the number of disks, as .svg or .png
    #[arg(long, value_name = "FILE")]
    plot_tokens: Option<PathBuf>,
}

pub(super) struct Results {
    options: ResultOptions,
    json: bool,
    token_plot: Option<PictureFile>,
    /// The kept fields that no record has had so far.
    unseen: Vec<String>,
    has_header: bool,
}

impl Results {
    pub(super) fn new(options: ResultOptions, json: bool) -> Result<Self, Failure> {
        if !options.keep.is_empty() && !options.csv && !json {
            let cause = "--keep adds fields to each answer's row, and the table has no such rows";
            return Err(Failure::new(cause, "Add --csv or --json, or group the table with --by."));
        }
        let token_plot = options.plot_tokens.clone().map(PictureFile::still).transpose()?;
        Ok(Self { unseen: options.keep.clone(), options, json, token_plot, has_header: false })
    }

    /// Whether standard output has a row for each answer, and so no room for anything else.
    pub(super) fn has_rows(&self) -> bool {
        self.json || self.options.csv
    }

    pub(super) fn configure(&self, grader: Grader) -> Grader {
        let ResultOptions { compare, keep, .. } = &self.options;
        let grader = compare.iter().fold(grader, |grader, field| grader.compare(field));
        compare.iter().chain(keep).fold(grader, |grader, field| grader.keep(field))
    }

    /// Writes the answer's row, if there are rows.
    pub(super) fn add(&mut self, graded: &Graded, out: &mut Output) -> io::Result<()> {
        let has = |field: &String| graded.kept.iter().any(|it| it.0 == *field && !it.1.is_null());
        self.unseen.retain(|field| !has(field));
        if self.json {
            return out.json(graded);
        }
        if !self.options.csv {
            return Ok(());
        }
        if !std::mem::replace(&mut self.has_header, true) {
            if self.options.bom {
                write_bom(out)?;
            }
            write_row(out, header(graded))?;
        }
        let mut row = serde_json::to_value(graded)?;
        row["solved"] = u8::from(graded.report.verdict.is_solved()).into();
        if let Some(problem) = &graded.problem {
            row["error"] = problem.message.clone().into();
        }
        let ours = COLUMNS.iter().map(|(_, place)| row.pointer(place).unwrap_or(&Value::Null));
        write_values(out, ours.chain(graded.kept.iter().map(|(_, value)| value)))
    }

    /// Gives what comes after the table or the rows. One part that fails does not stop the other.
    pub(super) fn finish(&self, summary: &Summary, out: &mut Output) -> Result<(), Failure> {
        for field in &self.unseen {
            terminal::note(format_args!("no answer's record has a field '{field}' to keep."));
        }
        let (compared, plotted) = (self.compare(summary, out), self.plot_tokens(summary));
        out.flush()?;
        compared.and(plotted)
    }

    fn compare(&self, summary: &Summary, out: &mut Output) -> Result<(), Failure> {
        match summary.comparison().transpose()? {
            Some(comparison) if self.has_rows() => terminal::tell(comparison),
            Some(comparison) => writeln!(out, "\n{comparison}")?,
            None => {}
        }
        Ok(())
    }

    fn plot_tokens(&self, summary: &Summary) -> Result<(), Failure> {
        let Some(file) = &self.token_plot else { return Ok(()) };
        file.write(&summary.plot_tokens().ok_or_else(|| {
            let remedy = "Keep each response's 'usage' in its record, or leave out --plot-tokens.";
            Failure::new("no answer's record gives its output tokens", remedy)
        })?)
    }
}

fn header(graded: &Graded) -> Vec<String> {
    let mut names: Vec<String> = COLUMNS.iter().map(|(name, _)| (*name).into()).collect();
    for (field, _) in &graded.kept {
        let mut name = field.clone();
        while names.contains(&name) {
            name.insert_str(0, "kept_");
        }
        names.push(name);
    }
    names
}
