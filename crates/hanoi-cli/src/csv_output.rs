//! Rows of CSV whose cells stay text in a spreadsheet and in a terminal.

use std::io::{self, Write};

use hanoikit::text::{for_csv, for_terminal};

/// Writes UTF-8's byte-order mark, without which Excel reads a file in a legacy code page.
pub(crate) fn write_bom(out: &mut impl Write) -> io::Result<()> {
    out.write_all("\u{feff}".as_bytes())
}

pub(crate) fn write_row(
    out: &mut impl Write,
    cells: impl IntoIterator<Item = impl AsRef<str>>,
) -> io::Result<()> {
    let harmless = |cell: &str| for_csv(&for_terminal(cell)).into_owned();
    // Written to memory first, so that a failed write stays an `io::Error` of its own kind.
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.into_iter().map(|cell| harmless(cell.as_ref())))?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
