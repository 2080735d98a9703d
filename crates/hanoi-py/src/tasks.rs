//! Making tasks.

use hanoikit::tasks::{Recipe, TaskError};
use pyo3::prelude::*;

use crate::convert::Options;
use crate::interrupt::Brake;
use crate::{errors, json};

/// The keys of the dictionary that `hanoikit.tasks` passes. Ranges include both ends.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Order {
    count: Option<u64>,
    seed: u64,
    disks: Option<(u32, u32)>,
    pegs: Option<(usize, usize)>,
    length: Option<(u64, u64)>,
    scramble: bool,
    split: Option<String>,
    format: String,
    template: Option<String>,
    options: Options,
    memory: Option<u64>,
}

/// The tasks, each as a line of JSON, and the notes on them.
#[pyfunction]
pub(crate) fn tasks(py: Python<'_>, order: Order) -> PyResult<(Vec<String>, Vec<String>)> {
    let mut recipe = Recipe::default();
    (recipe.count, recipe.seed, recipe.scramble) = (order.count, order.seed, order.scramble);
    recipe.disks = order.disks.map(|(first, last)| first..=last);
    recipe.pegs = order.pegs.map(|(first, last)| first..=last);
    recipe.length = order.length.map(|(first, last)| first..=last);
    recipe.split = order.split.map(|name| name.parse()).transpose().map_err(errors::of_tasks)?;
    recipe.format = order.format.parse().map_err(errors::of_input)?;
    (recipe.template, recipe.setup) = (order.template, order.options.into());

    let brake = Brake::default();
    let lines = brake.run(py, false, || -> Result<_, TaskError> {
        let plan = recipe.plan(brake.budget(order.memory), |_| brake.is_off())?;
        let lines = plan.tasks().take_while(|_| brake.is_off()).map(|task| Ok(json::text(&task?)));
        Ok((lines.collect::<Result<_, TaskError>>()?, plan.notes().to_vec()))
    })?;
    lines.map_err(errors::of_tasks)
}
