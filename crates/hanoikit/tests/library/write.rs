//! The block writer, held against a plain writer that formats one move at a time.

use hanoikit::notation::write::{Format, Template, WriteError, Writer};
use hanoikit::{Count, Walk};
use proptest::prelude::*;

use crate::formulas::any_solution;
use crate::support::{puzzle, seeded};

/// The lines of `count` moves after `skip`, for pegs with the default names.
fn plain_lines(
    walk: &Walk,
    format: Format,
    numbered: bool,
    skip: &Count,
    count: usize,
) -> Vec<String> {
    let mut stacks = walk.position_at(skip).unwrap().stacks();
    let line = |(index, next): (usize, hanoikit::Move)| {
        let (turn, disk) = (skip + (index as u64 + 1), next.disk);
        let (from, to) = (next.from.index() + 1, next.to.index() + 1);
        stacks[from - 1].pop();
        let under = |peg: usize| {
            stacks[peg - 1].last().map_or(format!("peg{peg}"), |disk| format!("d{disk}"))
        };
        let letter = |peg: usize| char::from(b'@' + peg as u8);
        let text = match format {
            Format::Sentence => format!("Move disk {disk} from peg {from} to peg {to}\n"),
            Format::Arrow => format!("{from} -> {to}\n"),
            Format::Letters => format!("{}{}\n", letter(from), letter(to)),
            Format::Judge => format!("{from} {to}\n"),
            Format::Triples => format!("[{disk}, {}, {}]", from - 1, to - 1),
            Format::Jsonl => format!("{{\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}\n"),
            Format::Csv => format!("{disk},{from},{to}\n"),
            _ if !walk.puzzle().rules().is_classic() => {
                format!("(move-d{disk} peg{from} peg{to})\n")
            }
            _ => format!("(move d{disk} {} {})\n", under(from), under(to)),
        };
        stacks[to - 1].push(disk);
        match (numbered, format) {
            (false, _) => text,
            (true, Format::Jsonl) => format!("{{\"turn\":\"{turn}\",{}", &text[1..]),
            (true, Format::Csv) => format!("{turn},{text}"),
            (true, _) => format!("{turn}: {text}"),
        }
    };
    walk.moves_after(skip).take(count).enumerate().map(line).collect()
}

fn plain_text(walk: &Walk, format: Format, numbered: bool) -> String {
    let lines = plain_lines(walk, format, numbered, &Count::ZERO, usize::MAX);
    match format {
        Format::Triples => format!("[{}]\n", lines.join(", ")),
        Format::Judge => format!("{}\n{}", lines.len(), lines.concat()),
        Format::Csv => {
            format!("{}disk,from,to\n{}", if numbered { "turn," } else { "" }, lines.concat())
        }
        _ => lines.concat(),
    }
}

fn wordings() -> Vec<(Format, bool)> {
    let both = Format::ALL.iter().flat_map(|&format| [(format, false), (format, true)]);
    both.filter(|&wording| wording != (Format::Triples, true)).collect()
}

fn walk(flags: &str) -> Walk {
    puzzle(flags).solve().unwrap().into()
}

#[test]
fn every_format_equals_the_plain_writer_across_several_blocks() {
    for walk in ["0", "1", "15", "9 --rules linear", "70 --pegs 4"].map(walk) {
        for (format, numbered) in wordings() {
            let text = Writer::new(format).numbered(numbered).text(&walk).unwrap();
            let (size, expected) = (text.size().to_f64(), plain_text(&walk, format, numbered));
            assert!(text.into_string() == expected, "{format} {numbered} {:?}", walk.puzzle());
            assert!(
                (size - expected.len() as f64).abs() <= 2.0 + size / 10.0,
                "{format} {numbered}: {size}"
            );
        }
    }
}

#[test]
fn turns_stay_right_where_they_gain_a_digit_or_carry_far() {
    let walk = walk("100");
    let edges = (5..=9).chain([20]).map(|zeros| format!("1{}", "0".repeat(zeros)));
    for edge in edges.chain(["300000000".into(), "123456789000000000000".into()]) {
        let skip = edge.parse::<Count>().unwrap().saturating_sub(&11_000.into());
        let writer =
            Writer::new(Format::Letters).numbered(true).slice(skip.clone(), Some(22_000.into()));
        let expected = plain_lines(&walk, Format::Letters, true, &skip, 22_000).concat();
        assert!(writer.text(&walk).unwrap().into_string() == expected, "{edge}");
    }
}

#[test]
fn a_recursion_with_more_distinct_calls_than_the_cache_holds_is_still_right() {
    let walk = walk("3000 --pegs 9");
    let text = Writer::new(Format::Sentence).text(&walk).unwrap();
    assert!(text.into_string() == plain_text(&walk, Format::Sentence, false));
}

#[test]
fn chunks_that_share_an_id_share_their_bytes() {
    let mut text = Writer::new(Format::Sentence).text(&walk("17")).unwrap();
    let (mut seen, mut repeats, mut moves) = (std::collections::HashMap::new(), 0, 0);
    while let Some(chunk) = text.next_chunk() {
        moves += chunk.moves;
        if let Some(earlier) = chunk.id.and_then(|id| seen.insert(id, chunk.bytes.to_vec())) {
            assert!(earlier == chunk.bytes);
            repeats += 1;
        }
    }
    assert!(repeats > 10 && moves == (1 << 17) - 1);
}

#[test]
fn a_template_may_repeat_fields_and_hold_braces() {
    let written = |template: &str| {
        let writer =
            Writer::with_template(template.parse().unwrap()).slice(9.into(), Some(2.into()));
        writer.text(&walk("4")).unwrap().into_string()
    };
    assert_eq!(written("{turn}/{turn} {{{disk}}} é{to}"), "10/10 {2} é1\n11/11 {1} é1\n");
    assert_eq!(
        written(r#"{"to": {to}, "n": { disk }}"#),
        "{\"to\": 1, \"n\": 2}\n{\"to\": 1, \"n\": 1}\n"
    );
    for (template, field) in [("{disc}", "{disc}"), ("{}", "{}"), ("a {from", "{from")] {
        assert_eq!(template.parse::<Template>(), Err(WriteError::UnknownField(field.into())));
    }
}

#[test]
fn peg_names_stay_text_in_json_and_csv() {
    let names = hanoikit::Names::new(["=1+1", "b", "say \"a,b\\\""]).unwrap();
    let solution = puzzle("1").with_names(names).unwrap().solve().unwrap();
    let written = |format| Writer::new(format).text(&solution).unwrap().into_string();
    assert_eq!(written(Format::Csv), "disk,from,to\n1,'=1+1,\"say \"\"a,b\\\"\"\"\n");
    let json: serde_json::Value = serde_json::from_str(&written(Format::Jsonl)).unwrap();
    assert_eq!(json["to"], "say \"a,b\\\"");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn slices_joined_end_to_end_equal_the_whole(
        solution in any_solution(),
        (format, numbered) in prop::sample::select(wordings()),
        limits in prop::collection::vec(0..40u64, 0..4),
    ) {
        let (mut joined, mut skip) = (String::new(), Count::ZERO);
        // A solution of no moves has only one slice.
        let limits = limits.into_iter().filter(|_| !solution.length().is_zero());
        for limit in limits.map(|limit| Some(limit.into())).chain([None]) {
            let text = Writer::new(format).numbered(numbered).slice(skip.clone(), limit).text(&solution).unwrap();
            skip += text.moves();
            joined += &text.into_string();
        }
        prop_assert_eq!(joined, plain_text(&solution, format, numbered));
    }
}
