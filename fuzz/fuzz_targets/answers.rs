//! Files of tasks and of answers.

#![no_main]

use hanoikit::Budget;
use hanoikit::tasks::{Grader, Record, Records};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let records: Vec<Record> = Records::new(bytes).map_while(Result::ok).collect();
    for with_tasks in [false, true] {
        let mut grader = Grader::new(Budget::default().memory(1 << 20).work(10_000));
        if with_tasks {
            grader = grader.starts_in_reasoning();
            grader.add_tasks(&records);
        }
        let mut summary = grader.summary();
        grader.grade(&records).iter().for_each(|result| summary.add(result));
        summary.rows();
        summary.notes();
    }
});
