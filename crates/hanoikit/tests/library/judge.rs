//! The exact checker for online judges.

use std::io::{self, Read};

use hanoikit::judge::Verdict::{Accepted, Failed, PresentationError, WrongAnswer};
use hanoikit::judge::{Judge, Judgement, Verdict};
use hanoikit::notation::write::{Format, Writer};
use hanoikit::{Peg, Rules};
use proptest::prelude::*;

use crate::support::{after, distances_from, puzzle, seeded, setup};

const TWO: &str = "3\n1 2\n1 3\n2 3\n";

fn judge(flags: &str) -> Judge {
    Judge::new(&setup(flags))
}

fn judged(judge: &Judge, input: &str, output: &str, answer: &str) -> Judgement {
    judge.judge(input.as_bytes(), output.as_bytes(), answer.as_bytes())
}

/// Each output for two disks must get its verdict, with a message that holds the given words.
#[track_caller]
fn expect(judge: &Judge, cases: &[(&str, Verdict, &str)]) {
    for &(output, verdict, words) in cases {
        let found = judged(judge, "2\n", output, "");
        assert!(found.verdict == verdict && found.message.contains(words), "{output:?}: {found:?}");
    }
}

/// The textbook's moves, a line each.
fn classic(disks: u32, from: u32, to: u32) -> String {
    let spare = 6 - from - to;
    match disks {
        0 => String::new(),
        _ => format!(
            "{}{from} {to}\n{}",
            classic(disks - 1, from, spare),
            classic(disks - 1, spare, to)
        ),
    }
}

fn solved(flags: &str) -> String {
    let solution = puzzle(flags).solve().unwrap();
    Writer::new(Format::Judge).text(&solution).unwrap().into_string()
}

/// `solution`, longer by a first move that is made and taken back.
fn with_detour(solution: &str) -> String {
    let (count, moves) = solution.split_once('\n').unwrap();
    format!("{}\n1 2\n2 1\n{moves}", count.parse::<u64>().unwrap() + 2)
}

#[test]
fn any_blank_space_parts_words() {
    for output in [
        TWO,
        "3\r\n1 2\r\n1 3\r\n2 3\r\n",
        "\n3 \n1\t2  \n\n1 3\n2 3",
        "3 1 2 1 3 2 3",
        "\u{feff}3\n1 2\n1 3\n2 3\n\n",
    ] {
        expect(&judge(""), &[(output, Accepted, "3 moves, the fewest possible")]);
    }
    assert_eq!(judged(&judge(""), "\u{feff} 0\r\n", "0", "0\n").verdict, Accepted);
}

#[test]
fn a_wrong_output_is_told_from_a_malformed_one() {
    expect(
        &judge(""),
        &[
            ("4\n1 2\n1 3\n2 3", WrongAnswer, "count is 4, but the fewest possible is 3"),
            ("2\n1 2\n1 3\n2 3", WrongAnswer, "count is 2"),
            ("-3\n1 2\n1 3\n2 3", WrongAnswer, "cannot be \"-3\""),
            ("18446744073709551619\n1 2\n1 3\n2 3", WrongAnswer, "count is 18446744073709551619"),
            ("3\n1 2\n1 2\n2 3", WrongAnswer, "Move 2, \"1 2\": Disk 2 cannot go on disk 1"),
            ("3\n2 1\n1 3\n2 3", WrongAnswer, "Peg 2 is empty"),
            ("3\n1 1\n1 3\n2 3", WrongAnswer, "starts and ends"),
            ("3\n1 2\n1 31\n2 3", WrongAnswer, "no peg 31"),
            ("3\n0 1\n0 2\n1 2", WrongAnswer, "no peg 0"),
            ("3\n1 3\n1 2\n3 2", WrongAnswer, "on peg 2, not on peg 3"),
            ("3\n1 2\n1 3\n2 1", WrongAnswer, "not solved"),
            ("", PresentationError, "empty"),
            ("Moves: 3\n1 2\n1 3\n2 3", PresentationError, "\"Moves:\""),
            ("03\n1 2\n1 3\n2 3", PresentationError, "\"03\""),
            ("+3\n1 2\n1 3\n2 3", PresentationError, "\"+3\""),
            ("3.0\n1 2\n1 3\n2 3", PresentationError, "\"3.0\""),
            ("3\n1 2\n1 3", PresentationError, "ends after 2 moves"),
            ("3\n1 2\n1 3\n2", PresentationError, "Move 3 must have the shape"),
            ("3\nA B\nA C\nB C", PresentationError, "it is \"A B\""),
            ("3\n1 02\n1 3\n2 3", PresentationError, "Move 1"),
            ("3\n1 2\n1 3\n2 3.", PresentationError, "Move 3"),
            ("3\n1 2\n1 3\n2 3\n3 1", PresentationError, "more after the last move"),
            ("3\n1 2\n1 3\n2 3\n\u{1b}[2J", PresentationError, "\\u{1b}[2J"),
        ],
    );
}

#[test]
fn a_template_is_held_to_the_letter() {
    let lettered = judge("--names A,B,C").template("{turn}. disk {disk}: {from}->{to}");
    expect(
        &lettered,
        &[
            ("3\n1. disk 1: A->B\n2. disk 2: A->C\n3. disk 1: B->C", Accepted, ""),
            ("3\n1. disk 1: A->B\n2. disk 1: A->C", WrongAnswer, "Disk 1 is not on top"),
            ("3\n1. disk 0: A->B", WrongAnswer, "no disk 0"),
            ("3\n1. disk 4294967297: A->B", WrongAnswer, "no disk 4294967297"),
            ("3\n0. disk 1: A->B", WrongAnswer, "numbered 0"),
            ("3\n1. disk 1: a->b", WrongAnswer, "no peg a"),
            ("3\n1. Disk 1: A->B", PresentationError, "Move 1"),
            ("3\n1. disk 1: A -> B", PresentationError, "Move 1"),
        ],
    );
    expect(&judge("").template("{disk}{from}{to}"), &[("3 112 213 123", Accepted, "")]);
    expect(
        &judge("").template("({_}) {from},{to}"),
        &[("3 (a) 1,2 (bc) 1,3 (7) 2,3", Accepted, "")],
    );
    let mut spaced = setup("");
    spaced.names = Some(["peg", "peg two", "柱"].map(String::from).into());
    expect(&Judge::new(&spaced), &[("3\npeg peg  two\npeg 柱\npeg two 柱", Accepted, "")]);
}

#[test]
fn the_count_and_the_length_can_be_left_free() {
    expect(
        &judge("").without_count(),
        &[
            ("1 2\n1 3\n2 3", Accepted, "fewest possible"),
            ("1 2\n2 1\n1 2\n1 3\n2 3", WrongAnswer, "goes on after 3 moves"),
            ("1 2\n1 3", WrongAnswer, "not solved"),
            ("1 2\n1 3\n2 3\nok", PresentationError, "Move 4"),
        ],
    );
    expect(&judge(""), &[(&with_detour(TWO), WrongAnswer, "count is 5")]);
    expect(
        &judge("").allow_longer(),
        &[
            (&with_detour(TWO), Accepted, "5 moves."),
            ("4\n1 2\n1 3\n2 3", PresentationError, "ends after 3"),
        ],
    );
}

#[test]
fn any_takes_the_nearest_of_the_other_towers() {
    expect(&judge("--to any"), &[(TWO, Accepted, ""), ("3\n1 3\n1 2\n3 2", Accepted, "")]);
    expect(&judge("--to any").allow_longer(), &[("0", WrongAnswer, "not solved")]);
    let verdict = |output| judged(&judge("--to any --rules cyclic"), "1", output, "").verdict;
    assert_eq!([verdict("1 1 2"), verdict("2 1 2 2 3")], [Accepted, WrongAnswer]);
}

#[test]
fn a_fault_of_the_jury_is_never_the_contestants() {
    for (judge, input, answer, words) in [
        (judge(""), "", "", "number of disks"),
        (judge(""), "2 4", "", "nothing else"),
        (judge(""), "-2", "", "\"-2\""),
        (judge(""), "10001", "", "limit"),
        (judge("--start AAB"), "2", "", "make no puzzle"),
        (judge("--to any --goal CC"), "2", "", "both say"),
        (judge("--allow 1:2"), "2", "", "no solution"),
        (judge("").template("{from}"), "2", "", "template cannot be used"),
        (judge("--pegs 12").template("{from}{to}"), "2", "", "told apart"),
        (judge(""), "2", "4", "has 4 moves, but the fewest possible is 3"),
        (judge(""), "2", &with_detour(TWO), "has 5 moves"),
        (judge(""), "2", "3\n1 3\n1 2\n3 2", "jury's answer is wrong"),
        (judge(""), "2", "yes", "jury's answer is wrong"),
    ] {
        for output in [TWO, "nonsense"] {
            let found = judged(&judge, input, output, answer);
            assert!(found.verdict == Failed && found.message.contains(words), "{words}: {found:?}");
        }
    }
    for answer in [TWO, "3\n", " \n"] {
        assert_eq!(judged(&judge(""), "2", TWO, answer).verdict, Accepted);
    }
}

#[test]
fn the_best_known_is_accepted_and_called_unproved() {
    let (five, best) = (judge("--pegs 5"), solved("25 --pegs 5"));
    let found = judged(&five, "25", &best, &best);
    assert!(found.verdict == Accepted && found.message.contains("not proved"), "{found:?}");
    assert_eq!(judged(&five, "25", &with_detour(&best), "").verdict, WrongAnswer);
    assert_eq!(judged(&five, "25", &best, &with_detour(&best)).verdict, Failed);
    assert_eq!(judged(&five, "25", &best, "100").verdict, Failed);
}

#[test]
fn past_the_search_the_jury_sets_the_length() {
    // Any way on three of the pegs is legal here, and the fewest moves need too long a search.
    let (disks, rules) = (14, "--pegs 4 --to 3 --allow 1:2,2:1,1:3,3:1,2:3,3:2,3:4,4:3");
    let short = format!("{}\n{}", (1 << disks) - 1, classic(disks, 1, 3));
    let long = with_detour(&short);
    let verdict = |output, answer| judged(&judge(rules), "14", output, answer).verdict;
    assert_eq!(verdict(&short, &short), Accepted);
    assert_eq!(verdict(&long, &short), WrongAnswer);
    assert_eq!(verdict(&short, &long), Failed);
    assert_eq!(verdict(&short, ""), Failed);
}

#[test]
fn what_solve_writes_is_accepted_under_every_rule() {
    for rules in Rules::NAMES {
        for pegs in ["--pegs 3", "--pegs 4 --from 2", "--names left,mid,right --to mid"] {
            let flags = format!("{pegs} --rules {rules}");
            let text = solved(&format!("4 {flags}"));
            assert_eq!(judged(&judge(&flags), "4", &text, &text).verdict, Accepted, "{flags}");
        }
    }
}

/// Gives its text a few bytes at a time.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn a_long_output_is_judged_alike_in_any_pieces() {
    let right = format!("32767\n{}", classic(15, 1, 3)).replace('\n', " \r\n");
    let wrong = format!("{}1 1", &right[..right.len() - 6]);
    for size in [1, 7, 8191, 1 << 20] {
        let run =
            |text: &str| judge("").judge(&b"15"[..], Pieces(text.as_bytes(), size), io::empty());
        assert_eq!(run(&right).verdict, Accepted);
        assert!(run(&wrong).message.starts_with("Move 32767, \"1 1\""));
    }
}

#[test]
fn an_endless_output_gets_its_verdict() {
    for (start, byte) in [("", b'7'), ("3 ", b'1'), (TWO, 0)] {
        let output = start.as_bytes().chain(io::repeat(byte));
        assert_eq!(judge("").judge(&b"2"[..], output, io::empty()).verdict, PresentationError);
    }
}

#[test]
fn an_output_that_cannot_be_read_is_a_failure() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::BrokenPipe.into())
        }
    }
    assert_eq!(
        judge("").judge(&b"2"[..], TWO.as_bytes().chain(Broken), io::empty()).verdict,
        Failed
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn accepts_just_what_a_plain_search_and_replay_accept(
        disks in 1..4u32,
        pegs in 3..5usize,
        rules in prop::sample::select(Rules::NAMES),
        edits in prop::collection::vec((0..3, 0..99usize, 0..4u8, 0..4u8), 0..3),
    ) {
        let flags = format!("--pegs {pegs} --rules {rules}");
        let puzzle = puzzle(&format!("{disks} {flags}"));
        let mut moves: Vec<_> = puzzle.solve().unwrap().moves().map(|next| (next.from, next.to)).collect();
        for (kind, at, from, to) in edits {
            let (at, other) = (at % (moves.len() + 1), (Peg::new(from % pegs as u8), Peg::new(to % pegs as u8)));
            let removed = usize::from(kind > 0 && at < moves.len());
            moves.splice(at..at + removed, (kind < 2).then_some(other));
        }
        let play = |stacks, &(from, to): &_| after(puzzle.rules(), &stacks, from, to);
        let solves = moves.iter().try_fold(puzzle.start().stacks(), play) == Some(puzzle.goal().stacks());
        let fewest = distances_from(puzzle.rules(), puzzle.start())[&puzzle.goal().stacks()];

        let lines = moves.iter().map(|(from, to)| format!("{} {}\n", from.index() + 1, to.index() + 1));
        let text = format!("{}\n{}", moves.len(), lines.collect::<String>());
        let verdict = |judge| judged(&judge, &disks.to_string(), &text, "").verdict;
        let expected = |passes| if passes { Accepted } else { WrongAnswer };
        prop_assert_eq!(verdict(judge(&flags)), expected(solves && moves.len() as u64 == fewest));
        prop_assert_eq!(verdict(judge(&flags).allow_longer()), expected(solves));
    }
}
