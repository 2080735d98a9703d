//! The graph of all positions.

use hanoikit::draw::Map;
use hanoikit::{Guide, Position, Puzzle, Rules};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::{Fallible, read, worker_budget, write};

/// Positions are given by their index in `positions`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export, rename = "Graph"))]
struct GraphView<'a> {
    positions: &'a [Position],
    /// Each position as a link writes it.
    literals: Vec<String>,
    points: Vec<(f64, f64)>,
    edges: Vec<(usize, usize)>,
    /// The edges that can be played in one direction only, each from its tail to its head.
    one_way: Vec<(usize, usize)>,
    /// The fewest moves from each position to the goal, unless it cannot be reached.
    distances: Vec<Option<u64>>,
    start: usize,
    goal: usize,
    shortest: Vec<usize>,
}

fn one_way_edges(map: &Map, rules: &Rules) -> Vec<(usize, usize)> {
    let positions = map.positions();
    // The ends of an edge differ in one disk, so a move that takes it to its other place is the edge.
    let leads = |from: usize, to: usize| {
        let moves = positions[from].legal_moves(rules);
        moves.iter().any(|next| positions[to].peg_of(next.disk) == Some(next.to))
    };
    let both_ways = map.edges().into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    both_ways.filter(|&(tail, head)| !leads(head, tail)).collect()
}

/// The map of a puzzle, with a shortest path and each position's distance from the goal.
#[wasm_bindgen]
pub fn graph(puzzle: &str) -> Fallible<String> {
    let puzzle: Puzzle = read(puzzle)?;
    let map = Map::new(&puzzle)?;
    // A map has at most 729 positions, so no search here is long.
    let guide = Guide::new(&puzzle, worker_budget());
    let distance = |position| guide.distance(position).ok()?.to_u64();
    let index =
        |position| map.index_of(position).ok_or_else(|| JsError::new("the map lacks a position"));
    write(&GraphView {
        positions: map.positions(),
        literals: map.positions().iter().map(Position::to_string).collect(),
        points: map.points(),
        edges: map.edges(),
        one_way: one_way_edges(&map, puzzle.rules()),
        distances: map.positions().iter().map(distance).collect(),
        start: index(puzzle.start())?,
        goal: index(puzzle.goal())?,
        shortest: guide.solve_from(puzzle.start()).map(|way| map.path(&way)).unwrap_or_default(),
    })
}
