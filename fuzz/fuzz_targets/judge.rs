//! A template on the first line, and then an output for the judge of two disks.

#![no_main]

use std::io::{Read, empty};

use hanoikit::Puzzle;
use hanoikit::check::{self, Checker};
use hanoikit::judge::{Judge, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (template, output) = bytes.split_at(bytes.iter().position(|&b| b == b'\n').unwrap_or(0));
    let shaped = Judge::default().template(&String::from_utf8_lossy(template));
    for judge in [Judge::default(), shaped.clone(), shaped.without_count().allow_longer()] {
        let judged = judge.judge(&b"2"[..], output, empty());
        assert!(!judged.message.contains(char::is_control));
        let (first, second) = output.split_at(output.len() / 2);
        let padded = first.chain(second).chain(&b" \r\n"[..]);
        assert_eq!(judge.judge(&b"2"[..], padded, empty()), judged);
        // An output that is accepted is a right answer for the jury too.
        let as_jury = judge.judge(&b"2"[..], output, output);
        assert!(judged.verdict != Verdict::Accepted || as_jury == judged);
    }
    if Judge::default().judge(&b"2"[..], output, empty()).verdict == Verdict::Accepted {
        let text = str::from_utf8(output).unwrap();
        let words: Vec<&str> = text.split_ascii_whitespace().collect();
        let moves = words[1..].chunks(2).map(|pegs| (None, pegs[0], pegs[1]));
        let report = Checker::for_puzzle(&Puzzle::classic(2).unwrap()).check_moves(moves);
        assert_eq!(report.verdict, check::Verdict::Optimal);
    }
});
