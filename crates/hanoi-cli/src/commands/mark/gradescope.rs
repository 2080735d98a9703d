//! Gradescope's `results.json`: a test for each size, worth one point.

use std::io;

use hanoikit::mark::{Mark, Outcome, SizeResult};
use serde_json::{Value, json};

use super::result_file::test_name;

const PROVISIONAL: &str = "This score is provisional. Some sizes could not be judged, and have no \
points yet. Ask your teacher to look at them.";

pub(super) fn document(mark: &Mark) -> io::Result<Vec<u8>> {
    let mut output = mark.feedback();
    if mark.needs_review() {
        output = format!("{PROVISIONAL}\n\n{output}");
    }
    let results = json!({
        "score": mark.passed(),
        "output": output,
        // By default Gradescope renders this output as HTML, and it quotes the student's.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "needs_review": mark.needs_review() },
        "tests": Vec::from_iter(mark.sizes.iter().map(test)),
    });
    let mut bytes = serde_json::to_vec_pretty(&results)?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn test(size: &SizeResult) -> Value {
    let passed = size.outcome == Outcome::Passed;
    let mut test = json!({
        "name": test_name(size),
        "max_score": 1,
        "status": if passed { "passed" } else { "failed" },
        "output": size.feedback(),
        "output_format": "text",
        "tags": [size.outcome.name()],
    });
    // There is no third status, so the name and the lack of a score set these apart.
    match size.outcome {
        Outcome::Unreadable => {
            test["name"] = format!("{}: not judged, a person should look", test_name(size)).into();
        }
        _ => test["score"] = u8::from(passed).into(),
    }
    test
}
