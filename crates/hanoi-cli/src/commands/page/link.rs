//! The page's address. docs/page.md describes links, which the page reads in `shell/link.ts`.

use std::path::Path;

use hanoikit::{Names, Puzzle, PuzzleError};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode, utf8_percent_encode};

/// Positions and paths stay readable. No quote, bracket or backslash is left, so a link can stand
/// in a script.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_');

/// The fragment that opens `view` on `puzzle`, with its `#`.
pub(super) fn fragment(view: &str, puzzle: &Puzzle) -> Result<String, PuzzleError> {
    let (names, rules) = (puzzle.names(), puzzle.rules());
    let mut fields = vec![("v", "1".to_owned()), ("view", view.into())];
    fields.extend(names.iter().filter(|_| !names.is_numbered()).map(|name| ("name", name.into())));
    fields.extend([("start", puzzle.start().to_string()), ("goal", puzzle.goal().to_string())]);
    if rules.name().is_none() {
        fields.push(("allow", rules.describe(&Names::numbered(puzzle.pegs())?)));
    }
    fields.push(("rules", rules.name().unwrap_or("own").into()));
    let field =
        |(key, value): &(&str, String)| format!("{key}={}", utf8_percent_encode(value, ESCAPED));
    Ok(format!("#{}", fields.iter().map(field).collect::<Vec<_>>().join("&")))
}

/// The `file:` address of an absolute path.
pub(super) fn file_address(path: &Path) -> String {
    let path = match cfg!(windows) {
        true => format!("/{}", path.to_string_lossy().replace('\\', "/")).into_bytes(),
        false => path.as_os_str().as_encoded_bytes().into(),
    };
    format!("file://{}", percent_encode(&path, ESCAPED))
}
