//! Play turn by turn, and the grading of transcripts.

use hanoikit::check::Verdict;
use hanoikit::tasks::{Ending, Episode, Graded, Grader, Limits, Outcome, Problem, Record};
use hanoikit::{Budget, Puzzle};
use proptest::prelude::*;
use serde_json::{Value, json};

fn limits(max_turns: Option<u64>, max_illegal: Option<u64>) -> Limits {
    let mut limits = Limits::default();
    (limits.max_turns, limits.max_illegal) = (max_turns, max_illegal);
    limits
}

fn classic(disks: u32) -> Episode {
    Episode::new(Puzzle::classic(disks).unwrap().into(), Limits::default())
}

fn score(episode: &Episode) -> f64 {
    episode.report(&Budget::default()).score().unwrap()
}

fn sentence(disk: u32, from: usize, to: usize) -> String {
    format!("Move disk {disk} from peg {from} to peg {to}")
}

fn said(text: &str) -> Value {
    json!({"role": "assistant", "content": text})
}

fn told(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

fn called(name: &str, from: usize, to: usize) -> Value {
    let arguments = json!({"from": from, "to": to}).to_string();
    let call =
        json!({"id": "c", "type": "function", "function": {"name": name, "arguments": arguments}});
    json!({"role": "assistant", "content": null, "tool_calls": [call]})
}

fn grade(record: Value) -> Result<Graded, Problem> {
    let grader = Grader::default().all_turns(Limits::default());
    grader.grade(&[Record::new(1, record.to_string())]).remove(0)
}

fn graded(messages: &[Value]) -> Graded {
    grade(json!({"disks": 2, "messages": messages})).unwrap()
}

#[test]
fn every_makers_tool_call_plays_its_move() {
    let arguments = json!({"moves": [{"from": "1", "to": "3"}]});
    let text = arguments.to_string();
    let openai =
        json!({"id": "x", "type": "function", "function": {"name": "move", "arguments": text}});
    let item = json!({"type": "function_call", "id": "f", "call_id": "x", "name": "move", "arguments": text});
    let anthropic = json!({"type": "tool_use", "id": "x", "name": "move", "input": arguments});
    let gemini =
        json!({"functionCall": {"id": "x", "name": "move", "args": {"from": 1.0, "to": 3.0}}});
    let draft = "Move disk 1 from peg 1 to peg 2";
    let with_ids = [
        json!({"choices": [{"message": {"role": "assistant", "content": draft, "tool_calls": [openai]}}]}),
        json!({"output": [{"type": "reasoning", "summary": []}, item], "text": {"format": {}}}),
        json!({"type": "message", "role": "assistant", "content": [{"type": "thinking", "thinking": draft}, anthropic]}),
        json!({"candidates": [{"content": {"role": "model", "parts": [{"text": draft, "thought": true}, gemini]}}]}),
        openai,
        item,
        anthropic,
        gemini,
    ];
    let plain = [
        arguments,
        json!({"from": "1", "to": "3"}),
        json!({"disk": 1, "from_peg": "A", "to_peg": "C"}),
        json!({"moves": "1 -> 3"}),
        json!({"moves": ["1->3"]}),
        json!([{"source": 1, "target": 3}]),
        json!([[1, 1, 3]]),
        json!([1, 3]),
        json!(r#"<tool_call>{"name": "move", "arguments": {"from": 1, "to": 3}}</tool_call>"#),
        json!(
            "The best step is to move disk 1 from peg 1 to peg 3, since peg 3 is free.\n\nMove disk 1 from peg 1 to peg 3"
        ),
        json!({"name": "mcp__puzzles__makeMove", "arguments": {"moves": "[[1, 3]]"}}),
    ];
    for reply in with_ids.iter().chain(&plain) {
        let mut episode = classic(3);
        let turns = episode.step(reply).unwrap();
        assert_eq!(episode.position().stacks(), [vec![3, 2], vec![], vec![1]], "{reply}");
        assert_eq!(turns[0].call_id.as_deref(), with_ids.contains(reply).then_some("x"));
    }
}

#[test]
fn what_is_not_plainly_a_move_uses_a_turn_and_plays_nothing() {
    let (one, other) = (sentence(1, 1, 3), sentence(2, 1, 2));
    let cases = [
        (json!(format!("<think>{one}</think>")), "no_moves"),
        (json!({"role": "assistant", "content": null, "reasoning_content": one}), "no_moves"),
        (json!({"role": "model", "parts": [{"text": one, "thought": true}]}), "no_moves"),
        (json!("Do not move disk 1 from peg 1 to peg 3."), "no_moves"),
        (json!(format!("{one} or 2")), "unreadable"),
        (json!(format!("{one}\n...")), "unreadable"),
        (json!(format!("{one}\nWait, no.\n{other}")), "unreadable"),
        (json!(format!("Option A:\n{one}\n\nOption B:\n{other}")), "unreadable"),
        (
            json!(format!("{one}\n\nAfter that I will move disk 2 from peg 1 to peg 2.")),
            "unreadable",
        ),
        (json!({"name": "move", "arguments": "{\"moves\": [{\"from\": \"1\""}), "unreadable"),
        (json!({"from": 1, "to": [2, 3]}), "unreadable"),
        (json!({"from": 1, "to": 2, "target": 3}), "unreadable"),
        (json!({"a": "1 -> 3"}), "unreadable"),
        (json!("Legal moves are 1 -> 2 and 1 -> 3."), "unreadable"),
        (json!(format!("<think>So.\n\n{one}")), "no_moves"),
        (
            json!(r#"<think><tool_call>{"name": "move", "arguments": [1, 3]}</tool_call>"#),
            "no_moves",
        ),
        (json!("Moving disk 1 from peg 1 to peg 2 would lose time."), "unreadable"),
        (called("is_legal_move", 1, 3), "unknown_tool"),
        (called("remove", 1, 3), "unknown_tool"),
    ];
    for (reply, error) in cases {
        let mut episode = classic(3);
        assert_eq!(episode.step(&reply).unwrap()[0].error, Some(error), "{reply}");
        assert_eq!((episode.turns(), episode.moves().len(), episode.illegal_moves()), (1, 0, 0));
    }
}

#[test]
fn a_plan_before_the_chosen_move_is_not_played() {
    let mut episode = classic(3);
    episode.step_text("1 -> 3");
    let (one, two, three) = (sentence(2, 1, 2), sentence(1, 3, 2), sentence(3, 1, 3));
    let text = format!("Plan:\n1. {one}\n2. {two}\n3. {three}\n\nMy move:\n{one}");
    assert_eq!(episode.step_text(&text).error, Some("unreadable"));
}

#[test]
fn a_value_that_is_no_reply_is_an_error_and_uses_no_turn() {
    let mut episode = classic(3);
    for reply in [told("1 -> 3"), json!([told("1 -> 3")]), json!(7)] {
        assert!(episode.step(&reply).is_err(), "{reply}");
    }
    assert_eq!(episode.turns(), 0);
}

#[test]
fn restated_moves_are_passed_over_but_a_lone_repeat_is_illegal() {
    let mut episode = classic(3);
    episode.step_text(&sentence(1, 1, 3));
    assert!(episode.step_text(&sentence(1, 1, 3)).illegal.is_some());
    let both = format!("{}\n{}", sentence(1, 1, 3), sentence(2, 1, 2));
    assert_eq!(episode.step_text(&both).played.len(), 1);
    assert_eq!(episode.step_text(&both).error, Some("restated"));
    assert_eq!(episode.step_text("[[1,1,3],[2,1,2],[1,3,2]]").played.len(), 1);
    assert_eq!((episode.moves().len(), episode.illegal_moves()), (3, 1));
}

#[test]
fn limits_end_an_episode_and_later_turns_change_nothing() {
    let start = |limits| Episode::new(Puzzle::classic(1).unwrap().into(), limits);
    let mut episode = start(limits(Some(1), None));
    episode.step_text("1 -> 2");
    assert_eq!(episode.step_text("2 -> 3").error, Some("over"));
    assert_eq!((episode.ending(), score(&episode)), (Some(Ending::TurnLimit), 0.0));

    let mut episode = start(limits(Some(1), Some(0)));
    episode.step_text("1 -> 3");
    assert_eq!((episode.ending(), score(&episode)), (Some(Ending::Solved), 1.0));

    let mut episode = start(limits(None, Some(0)));
    episode.step(&json!([[1, 3], [1, 2]])).unwrap();
    assert_eq!((episode.ending(), score(&episode)), (Some(Ending::IllegalLimit), 0.0));
}

#[test]
fn the_model_is_never_told_the_optimum_or_a_distance() {
    let mut episode = classic(6);
    let mut words = episode.observation(false) + &episode.observation(true);
    for text in ["1 -> 2", "1 -> 2", "no idea", "1 -> 3 or 2", "2 -> 1"] {
        words += &episode.step_text(text).feedback;
    }
    let numbers = words.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse::<u32>().ok());
    assert_eq!(numbers.max(), Some(6));
}

#[test]
fn only_the_models_messages_are_moves_and_a_final_recap_is_not() {
    let all = "1 -> 2\n1 -> 3\n2 -> 3";
    let others = [
        json!({"role": "system", "content": all}),
        told(all),
        json!({"role": "tool", "content": all}),
    ];
    assert_eq!(graded(&[&others[..], &[said("No.")]].concat()).outcome, Outcome::NoAnswer);
    let turns = [said("1 -> 2"), told("2 -> 1"), said("1 -> 3\n2 -> 3"), told("Well?"), said(all)];
    assert_eq!(graded(&turns).outcome, Outcome::Optimal);
}

#[test]
fn a_refused_move_costs_a_move_or_the_episode_as_the_record_says() {
    let messages = [(1, 2), (1, 2), (1, 3), (2, 3)].map(|(from, to)| called("move_disk", from, to));
    let lenient = graded(&messages);
    assert_eq!((lenient.outcome, lenient.report.score()), (Outcome::Solved, Some(0.75)));
    let strict = grade(json!({"disks": 2, "max_illegal": 0, "messages": messages})).unwrap();
    assert_eq!(strict.report.illegal.unwrap().number, 2);
}

#[test]
fn a_transcript_that_another_harness_may_have_played_otherwise_gets_no_verdict() {
    let all = "1 -> 2\n1 -> 3\n2 -> 3";
    let cases = [
        vec![said(all), told("Use the tool."), called("move", 1, 3)],
        vec![called("move", 1, 3), called("undo_move", 1, 3), called("move", 1, 2)],
        vec![called("transfer", 1, 2), called("transfer", 1, 3), called("transfer", 2, 3)],
        vec![said("1 -> 2 or 3"), said("1 -> 3"), said("2 -> 3")],
        vec![said("1 -> 3\n1 -> 2"), told("Wrong. Try again."), said(all)],
    ];
    for messages in cases {
        let report = graded(&messages).report;
        assert_eq!(report.error_code, Some("ambiguous_turns"), "{messages:?}");
    }
}

#[test]
fn a_reply_beside_the_requests_messages_is_the_last_turn() {
    let messages = [told("Go."), said("1 -> 2"), told("And?")];
    let record = json!({"disks": 2, "messages": messages, "answer": "1 -> 3\n2 -> 3"});
    assert_eq!(grade(record).unwrap().outcome, Outcome::Optimal);
}

#[test]
fn a_message_of_unknown_origin_is_a_problem() {
    let result = grade(json!({"disks": 1, "messages": [{"role": "judge", "content": "1 -> 3"}]}));
    let problem = result.map_or_else(Some, |graded| graded.problem).unwrap();
    assert!(problem.message.contains("whose message 1"), "{problem}");
}

/// One turn's moves in one of five shapes.
fn reply(shape: u8, moves: &[(usize, usize)]) -> Value {
    let lines: Vec<_> =
        moves.iter().map(|(a, b)| format!("Move from peg {a} to peg {b}")).collect();
    let list: Vec<_> = moves.iter().map(|(from, to)| json!({"from": from, "to": to})).collect();
    let arguments = json!({"moves": list});
    match shape {
        0 => said(&format!("<think>1 -> 2</think>{}", lines[0])),
        1 => {
            json!({"role": "assistant", "content": [{"type": "tool_use", "name": "move", "input": arguments}]})
        }
        2 => {
            json!({"role": "model", "parts": [{"functionCall": {"name": "move", "args": arguments}}]})
        }
        3 => json!({"type": "function_call", "name": "move", "arguments": arguments.to_string()}),
        _ => called("move", moves[0].0, moves[0].1),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(14),
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_episode_and_its_transcript_agree_with_a_replay_on_stacks(
        turns in prop::collection::vec((0..5u8, prop::collection::vec((1..4usize, 1..3usize), 1..4)), 1..80),
    ) {
        let (mut stacks, mut used) = ([vec![], vec![2, 1], vec![], vec![]], 0.0);
        let (mut episode, mut messages) = (classic(2), Vec::new());
        for (shape, moves) in turns {
            let mut moves: Vec<_> = moves.iter().map(|&(from, by)| (from, (from + by - 1) % 3 + 1)).collect();
            moves.truncate(if shape % 4 == 0 { 1 } else { 3 });
            for &(from, to) in moves.iter().filter({ let on = stacks[3].len() < 2; move |_| on }) {
                used += 1.0;
                let fits = |disk: &mut u32, top: Option<u32>| top.is_none_or(|top| top > *disk);
                let top = stacks[to].last().copied();
                let Some(disk) = stacks[from].pop_if(|disk| fits(disk, top)) else { break };
                stacks[to].push(disk);
            }
            let reply = reply(shape, &moves);
            let feedback = episode.step(&reply).unwrap().remove(0).feedback;
            messages.extend([reply, told(&feedback)]);
            prop_assert_eq!(&episode.position().stacks()[..], &stacks[1..]);
        }
        let expected = if stacks[3].len() == 2 { 3.0 / used } else { 0.0 };
        let report = graded(&messages).report;
        prop_assert_eq!((score(&episode), report.score()), (expected, Some(expected)));
        prop_assert_eq!(report.verdict == Verdict::Optimal, expected == 1.0);
        prop_assert_eq!(report.verdict, episode.report(&Budget::default()).verdict);
    }
}
