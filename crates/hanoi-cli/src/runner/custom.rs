//! The command of `--run`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::exit::Failure;

/// A command with `{file}` and `{disks}` in it.
///
/// `{file}` is the path of a copy, whose name has no character that a shell would act on. So a
/// student's file name stays text even where the command passes it to a shell of its own.
pub(crate) struct CustomCommand {
    words: Vec<String>,
    /// Whether the last word is a script for a shell.
    is_script: bool,
}

impl CustomCommand {
    pub(crate) fn parse(text: &str) -> Result<Self, Failure> {
        let example = "Write it as in --run 'ruby {file} {disks}'.";
        let mut words = split(text)
            .ok_or_else(|| Failure::new("--run has a quote that is not closed", example))?;
        if !text.contains("{file}") {
            return Err(Failure::new("--run does not have {file} in it", example));
        }
        let is_assignment = |word: &&String| word.contains('=') && !word.contains(['/', '{']);
        let program = words.iter().find(|word| !is_assignment(word)).cloned().unwrap_or_default();
        let is_script = needs_shell(text) || words.first() != Some(&program);
        // A shell has commands of its own, such as `cd`, and is left to find them.
        if !is_script && !program.contains("{file}") {
            let found = which::which(&program).map_err(|_| {
                let cause = format!("--run names the program {program}, which is not installed");
                Failure::new(cause, "Install it, or give its path. Nothing was marked.")
            })?;
            words[0] = absolute(&found);
        }
        if is_script {
            let shell = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
            words = shell.into_iter().chain([text]).map(String::from).collect();
        } else {
            // A run starts in a folder of its own, where `harness.py` would not be found.
            for word in words.iter_mut().skip(1) {
                if word.contains(['.', '/']) && Path::new(word).is_file() {
                    *word = absolute(Path::new(word));
                }
            }
        }
        Ok(Self { words, is_script })
    }

    /// Whether `code` is what the shell gives for a command that it cannot find.
    pub(super) fn is_not_found(&self, code: Option<i32>) -> bool {
        self.is_script && code == Some(127)
    }

    pub(super) fn words(&self, file: &Path, disks: u32) -> Vec<OsString> {
        let file = file.to_string_lossy();
        let quoted = shlex::try_quote(&file).ok().filter(|_| self.is_script && cfg!(unix));
        let file = quoted.as_ref().unwrap_or(&file);
        let fill =
            |word: &String| word.replace("{disks}", &disks.to_string()).replace("{file}", file);
        self.words.iter().map(|word| fill(word).into()).collect()
    }
}

fn split(text: &str) -> Option<Vec<String>> {
    // On Windows a backslash is part of a path, and escapes nothing.
    shlex::split(&if cfg!(windows) { text.replace('\\', "\\\\") } else { text.into() })
}

/// Whether `text` has an operator, a variable or a pattern outside single quotes.
fn needs_shell(text: &str) -> bool {
    let mut quote = None;
    text.chars().any(|c| {
        match (quote, c) {
            (None, '\'' | '"') => quote = Some(c),
            (Some(open), _) if c == open => quote = None,
            _ => {}
        }
        quote.is_none() && "|&;<>()*~".contains(c) || quote != Some('\'') && "$`".contains(c)
    })
}

fn absolute(path: &Path) -> String {
    std::path::absolute(path).unwrap_or_else(|_| PathBuf::from(path)).to_string_lossy().into()
}
