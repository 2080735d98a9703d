use hanoikit::tasks::{CompareError, Comparison, Difference, Grader, Summary};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::records;
use crate::support::seeded;

/// A model's answers to a task: how many solve it, and how many there are.
type Share = (u64, u64);

fn answers(model: &str, id: usize, (solving, all): Share) -> impl Iterator<Item = Value> {
    let answer = move |index| if index < solving { "Move disk 1 from peg 1 to peg 3" } else { "" };
    (0..all)
        .map(move |index| json!({"id": id, "disks": 1, "model": model, "answer": answer(index)}))
}

fn summarise(grader: &Grader, lines: impl IntoIterator<Item = Value>) -> Summary {
    let file: String = lines.into_iter().map(|line| format!("{line}\n")).collect();
    let mut summary = grader.summary();
    grader.grade(&records(file)).iter().for_each(|result| summary.add(result));
    summary
}

fn compare(lines: impl IntoIterator<Item = Value>) -> Result<Comparison, CompareError> {
    summarise(&Grader::default().compare("model"), lines).comparison().unwrap()
}

fn solved(tasks: &[(Share, Share)]) -> Difference {
    let both = |(id, &(a, b))| answers("a", id, a).chain(answers("b", id, b));
    compare(tasks.iter().enumerate().flat_map(both)).unwrap().pairs()[0].solved.unwrap()
}

/// For the tasks that both solve, only the first, only the second, and neither.
fn of_table(counts: [usize; 4]) -> Difference {
    let cells = [(1, 1), (1, 0), (0, 1), (0, 0)].into_iter().zip(counts);
    solved(&cells.flat_map(|((a, b), count)| vec![((a, 1), (b, 1)); count]).collect::<Vec<_>>())
}

#[test]
fn one_answer_to_a_task_gives_the_exact_mcnemar_test_of_statsmodels() {
    for (counts, p) in [
        ([1, 1, 7, 12], 0.0703125),
        ([59, 6, 16, 80], 0.052478790283203125),
        ([0, 4, 4, 0], 1.0),
        ([3, 90, 10, 3], 3.0632901754379845e-17),
        ([0, 640, 561, 0], 0.024362476204850336),
    ] {
        let found = of_table(counts);
        assert!((found.p / p - 1.0).abs() < 1e-9, "{counts:?}: {found:?}");
        assert_eq!([found.wins, found.losses], [counts[1] as u64, counts[2] as u64]);
    }
    assert_eq!(of_table([0, 1200, 0, 0]).p, 1e-30);
}

#[test]
fn one_answer_to_a_task_gives_the_interval_of_bonett_and_price() {
    // With 2/23 and 8/23 for the two kinds of discordant task, the limits are -0.2609 ± 0.2475.
    let found = of_table([1, 1, 7, 12]);
    assert_eq!(
        format!("{:.3} {:.3} {:.3}", found.difference, found.low, found.high),
        "-0.286 -0.508 -0.013"
    );
    let alike = of_table([10, 0, 0, 10]);
    assert!(alike.low < -0.1 && alike.high > 0.1 && alike.p == 1.0, "{alike:?}");
}

#[test]
fn repeating_every_answer_adds_no_certainty() {
    let once = [((1, 1), (0, 1)), ((1, 1), (0, 1)), ((0, 1), (1, 1)), ((1, 2), (0, 1))];
    assert_eq!(
        solved(&once),
        solved(&once.map(|((a, m), (b, n))| ((8 * a, 8 * m), (5 * b, 5 * n))))
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_p_value_is_the_share_of_all_swaps_that_are_as_extreme(
        drawn in prop::collection::vec((0..7u64, 1..7u64, 0..7u64, 1..7u64), 1..11),
    ) {
        let tasks: Vec<_> = drawn.iter().map(|&(a, m, b, n)| ((a.min(m), m), (b.min(n), n))).collect();
        let sixtieths: Vec<_> = tasks.iter().map(|&((a, m), (b, n))| (60 * a / m) as i64 - (60 * b / n) as i64).collect();
        let total = |swaps: u32| -> i64 {
            sixtieths.iter().enumerate().map(|(task, d)| if swaps >> task & 1 == 1 { -d } else { *d }).sum()
        };
        let ways = 1 << tasks.len();
        let extreme = (0..ways).filter(|&swaps| total(swaps).abs() >= total(0).abs()).count();
        let found = solved(&tasks);
        prop_assert!((found.p - extreme as f64 / f64::from(ways)).abs() < 1e-12);
        prop_assert!((found.difference - total(0) as f64 / 60.0 / tasks.len() as f64).abs() < 1e-12);
        prop_assert!(found.low <= found.difference && found.difference <= found.high);
    }
}

#[test]
fn three_models_give_three_pairs_on_the_tasks_that_each_shares() {
    let a = (0..8).flat_map(|id| answers("a", id, (1, 1)));
    let b = (2..9).flat_map(|id| answers("b", id, (0, 1)));
    let c = (0..8).flat_map(|id| answers("c", id, (u64::from(id < 3), 1)));
    let comparison = compare(c.chain(a).chain(b)).unwrap();
    let found = comparison.pairs().iter().map(|it| {
        let Difference { p, p_holm, .. } = it.solved.unwrap();
        format!(
            "{}{} {} {} {} {p:.5} {p_holm:.5}",
            it.first, it.second, it.tasks, it.only_first, it.only_second
        )
    });
    // Six, five and one wins without a loss are 2/64, 2/32 and 2/2. Holm multiplies by 3, 2 and 1.
    let expected =
        ["ab 6 2 1 0.03125 0.09375", "ac 8 0 0 0.06250 0.12500", "bc 6 1 2 1.00000 1.00000"];
    assert_eq!(found.collect::<Vec<_>>(), expected);
    assert!(comparison.to_string().contains("2 tasks that only a answered, and 1 that only b did"));
}

#[test]
fn models_are_compared_within_each_group_of_another_field() {
    let lines = || {
        [("x", 1, 0), ("y", 0, 1)].into_iter().flat_map(|(prompt, a, b)| {
            answers("a", 0, (a, 1)).chain(answers("b", 0, (b, 1))).map(move |mut line| {
                line["prompt"] = prompt.into();
                line
            })
        })
    };
    let differences = |by| -> Vec<_> {
        let summary = summarise(&Grader::default().compare("model").by(by), lines());
        let comparison = summary.comparison().unwrap().unwrap();
        comparison.pairs().iter().map(|pair| pair.solved.unwrap().difference).collect()
    };
    assert_eq!((differences("prompt"), differences("model")), (vec![1.0, -1.0], vec![0.0]));
}

#[test]
fn what_cannot_be_compared_is_refused() {
    assert!(matches!(compare(answers("a", 0, (1, 2))), Err(CompareError::TooFew(_))));
    let apart = answers("a", 0, (1, 1)).chain(answers("b", 1, (1, 1)));
    assert!(matches!(compare(apart), Err(CompareError::NoSharedTask(_))));
    let names: Vec<_> = (0..101).map(|number| number.to_string()).collect();
    let many = names.iter().flat_map(|name| answers(name, 0, (1, 1)));
    assert!(matches!(compare(many), Err(CompareError::TooMany(_))));
}

#[test]
fn unreadable_answers_are_counted_among_those_with_no_answer() {
    let unreadable =
        "Move disk 1 from peg 1 to peg 3\nMove disk 2 from peg 1\nMove disk 1 from peg 3 to peg 2";
    let lines = [json!(unreadable), json!("I give up."), json!(null)];
    let lines = lines.map(|answer| json!({"disks": 3, "answer": answer}));
    let cut = json!({"disks": 3, "answer": unreadable, "finish_reason": "length"});
    let row = summarise(&Grader::default(), lines.into_iter().chain([cut])).rows().pop().unwrap();
    assert_eq!((row.no_answer, row.unreadable, row.cut_short), (3, 1, 1));
}

#[test]
fn mean_progress_counts_a_task_with_no_answer_as_none() {
    let mut grader = Grader::default();
    grader.add_tasks(&records("{\"id\": 1, \"disks\": 2}\n{\"id\": 2, \"disks\": 2}"));
    // One of three moves on the first task, and nothing on the second.
    let summary =
        summarise(&grader, [json!({"id": 1, "answer": "Move disk 1 from peg 1 to peg 2"})]);
    assert!((summary.rows()[0].progress.unwrap() - 1.0 / 6.0).abs() < 1e-12);
}

#[test]
fn the_mean_of_tokens_leaves_out_records_without_a_count() {
    let with_tokens = |counts: &[Option<u64>]| {
        let grader = Grader::default();
        let mut summary = grader.summary();
        let graded = grader.grade(&records(r#"{"disks": 3, "answer": ""}"#)).remove(0).unwrap();
        for &tokens in counts {
            let mut graded = graded.clone();
            graded.tokens = tokens;
            summary.add(&Ok(graded));
        }
        summary
    };
    let summary = with_tokens(&[Some(100), Some(301), None]);
    assert_eq!(summary.rows()[0].tokens, Some(200.5));
    assert!(summary.to_string().contains("1 answer with no count of tokens"));
    assert!(summary.plot_tokens().unwrap().svg().contains(">220<"));
    assert!(with_tokens(&[Some(u64::MAX)]).plot_tokens().is_some());
    let without = with_tokens(&[None]);
    assert!(without.plot_tokens().is_none() && !without.to_string().contains("tokens"));
}
