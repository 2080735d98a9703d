//! The call stack at a move, and the part of the call tree around it.

use hanoikit::recursion::{Node, Recursion};
use hanoikit::{Count, Peg};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export, rename = "Call"))]
#[serde(rename_all = "camelCase")]
struct CallView {
    text: String,
    first: Count,
    last: Count,
    smallest: u32,
    largest: u32,
    from: Option<usize>,
    to: Option<usize>,
    is_move: bool,
    index: usize,
    children: Vec<CallView>,
}

impl CallView {
    /// `node`, unfolded by `levels`.
    fn of(node: &Node, levels: usize) -> Self {
        let children = if levels == 0 { Vec::new() } else { node.children() };
        Self {
            text: node.to_string(),
            first: node.first_turn().clone(),
            last: node.last_turn().clone(),
            smallest: *node.disks().start(),
            largest: *node.disks().end(),
            from: node.from().map(Peg::index),
            to: node.to().map(Peg::index),
            is_move: node.as_move().is_some(),
            index: node.index(),
            children: children.iter().map(|child| Self::of(child, levels - 1)).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export, rename = "Recursion"))]
pub struct RecursionView {
    method: &'static str,
    stack: Vec<CallView>,
    /// The innermost call, with its children.
    innermost: CallView,
    /// The call at the top of the drawn tree.
    branch: CallView,
    /// How many calls lie above that one.
    above: usize,
}

impl RecursionView {
    /// The recursion during move `turn`, with as much of the tree as fits in `columns`.
    pub fn at(recursion: &Recursion, turn: &Count, columns: u64) -> Self {
        let stack = recursion.stack_at(turn);
        let innermost = stack.iter().rfind(|node| node.as_move().is_none());
        let innermost = innermost.unwrap_or(recursion.root());
        let fits = |node: &&Node| node.last_turn().saturating_sub(node.first_turn()) < columns;
        let top = stack.iter().filter(|node| node.as_move().is_none()).find(fits);
        let top = top.unwrap_or(innermost);
        Self {
            method: recursion.name(),
            stack: recursion.frames_at(turn).iter().map(|node| CallView::of(node, 0)).collect(),
            innermost: CallView::of(innermost, 1),
            branch: CallView::of(top, levels_within(top, columns)),
            above: top.depth(),
        }
    }
}

/// How far `top` can be unfolded in `columns`, where a move takes one and a folded call two.
fn levels_within(top: &Node, columns: u64) -> usize {
    let (mut level, mut moves, mut levels) = (top.children(), 0, 0);
    while !level.is_empty() {
        let calls = level.iter().filter(|node| node.as_move().is_none()).count();
        moves += level.len() - calls;
        if (moves + 2 * calls) as u64 > columns {
            break;
        }
        (level, levels) = (level.iter().flat_map(Node::children).collect(), levels + 1);
    }
    levels.max(1)
}
