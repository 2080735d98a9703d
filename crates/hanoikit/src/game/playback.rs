//! A walk played like a film: it can be paused, stepped, sped up and entered anywhere.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Speed, by_index};
use crate::puzzle::{Count, Move, Position};
use crate::recursion::Recursion;
use crate::solve::{Source, Walk};

/// The steps in a fraction: as many as a float tells apart.
const GRAIN: u64 = 1 << 53;

/// What a viewer can do. As JSON: `{"type":"toggle"}`, `{"type":"jump","value":"1000"}`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Control {
    /// Plays; from the start, if the end was reached.
    Play,
    /// Pauses.
    Pause,
    /// Pauses or plays.
    Toggle,
    /// Pauses, one move on.
    Forward,
    /// Pauses, one move back.
    Back,
    /// Takes the next higher speed.
    Faster,
    /// Takes the next lower speed.
    Slower,
    /// Takes this speed.
    Speed(Speed),
    /// Pauses at this turn, or at the last if there are fewer.
    Jump(Count),
    /// Goes this fraction of the way, from 0 to 1, and stays paused or playing.
    Seek(f64),
}

/// A disk on its way. The position beside it still has the disk on the peg that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Flight {
    /// The move being made.
    #[serde(rename = "move", serialize_with = "by_index::a_move")]
    #[cfg_attr(feature = "typescript", ts(as = "by_index::Indexed"))]
    pub step: Move,
    /// How much of it is done, from 0 up to 1.
    pub fraction: f64,
}

/// One call on the stack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Frame {
    /// What it does: `move 3 disks from 1 to 3 using 2`.
    pub text: String,
    /// The number of its first move.
    pub first_turn: Count,
    /// The number of its last move.
    pub last_turn: Count,
    /// Which of its caller's steps it is, from 0.
    pub index: usize,
}

/// All that a face shows of a [`Playback`], but for the call stack.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FilmView"))]
#[non_exhaustive]
pub struct PlaybackView {
    /// The position after `turn` moves.
    pub position: Position,
    /// The moves made.
    pub turn: Count,
    /// The moves in all.
    pub total: Count,
    /// `Turn 3 of 1,023`.
    pub counter: String,
    /// How much of the way is done, from 0 to 1.
    pub fraction: f64,
    /// The move that led here.
    #[serde(serialize_with = "by_index::any_move")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<by_index::Indexed>"))]
    pub last_move: Option<Move>,
    /// The next move, while it is under way slowly enough to be seen.
    pub flight: Option<Flight>,
    /// The number of the move to talk about: the one in flight, or else the last. 0 at the start.
    pub focus: Count,
    /// That move as a sentence.
    pub caption: String,
    /// Whether time moves it on. It stops by itself at the end.
    pub playing: bool,
    /// Whether the last move is made.
    pub finished: bool,
    /// The speed.
    pub speed: Speed,
    /// The speed in words.
    pub speed_text: String,
}

/// Plays a solution, or any other [`Walk`]. It starts paused at turn 0.
///
/// ```
/// use hanoikit::game::{Control, Playback};
///
/// let mut playback = Playback::new(hanoikit::Puzzle::classic(64)?.solve()?.into());
/// playback.act(Control::Play);
/// playback.tick(std::time::Duration::from_secs(2));
/// assert_eq!(playback.view().turn, 4);
/// playback.act(Control::Seek(1.0));
/// assert_eq!(playback.view().position, *playback.walk().puzzle().goal());
/// # Ok::<(), hanoikit::SolveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    walk: Walk,
    turn: Count,
    position: Position,
    /// How much of the next move is done.
    underway: f64,
    speed: Speed,
    playing: bool,
}

impl Playback {
    /// Playback of `walk`.
    pub fn new(walk: Walk) -> Self {
        let position = walk.puzzle().start().clone();
        let speed = Speed::default();
        Self { walk, turn: Count::ZERO, position, underway: 0.0, speed, playing: false }
    }

    /// What is being played.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// Does what the viewer asks.
    pub fn act(&mut self, control: Control) {
        match control {
            Control::Toggle if self.playing => self.act(Control::Pause),
            Control::Play | Control::Toggle => {
                if self.is_finished() {
                    self.go_to(Count::ZERO);
                }
                self.playing = !self.is_finished();
            }
            Control::Pause => {
                // A disk in the air lands on the nearer of its two pegs.
                let lands = self.flight().is_some_and(|flight| flight.fraction >= 0.5);
                self.act(Control::Jump(&self.turn + u64::from(lands)));
            }
            Control::Forward => self.act(Control::Jump(&self.turn + 1)),
            Control::Back => self.act(Control::Jump(self.turn.saturating_sub(&1.into()))),
            Control::Faster => self.speed = self.speed.faster(),
            Control::Slower => self.speed = self.speed.slower(),
            Control::Speed(speed) => self.speed = speed,
            Control::Jump(turn) => {
                self.playing = false;
                self.go_to(turn);
            }
            Control::Seek(fraction) => {
                let grains = (fraction.clamp(0.0, 1.0) * GRAIN as f64) as u64;
                self.go_to(&(&(self.walk.length() * grains) + GRAIN / 2) / GRAIN);
            }
        }
    }

    /// Lets `elapsed` pass. Any speed costs the same, since turns are jumped to.
    pub fn tick(&mut self, elapsed: Duration) {
        if !self.playing {
            return;
        }
        let ahead = self.underway + elapsed.as_secs_f64() * self.speed.moves_a_second();
        if ahead >= 1.0 {
            self.go_to(&self.turn + ahead as u64);
        }
        self.underway = if self.playing { ahead.fract() } else { 0.0 };
    }

    /// What to show now.
    pub fn view(&self) -> PlaybackView {
        let (total, flight) = (self.walk.length(), self.flight());
        let last_move = self.walk.move_at(&self.turn);
        let caption = match flight.map(|flight| flight.step).or(last_move) {
            Some(step) => format!("Move {}.", step.describe(self.walk.puzzle().names())),
            None if total.is_zero() => "There is no move to make.".into(),
            None => "The start.".into(),
        };
        let grains = if total.is_zero() { GRAIN.into() } else { &(&self.turn * GRAIN) / total };
        PlaybackView {
            position: self.position.clone(),
            turn: self.turn.clone(),
            total: total.clone(),
            counter: format!("Turn {} of {}", self.turn.describe(), total.describe()),
            fraction: grains.to_f64() / GRAIN as f64,
            last_move,
            flight,
            focus: self.focus(),
            caption,
            playing: self.playing,
            finished: self.is_finished(),
            speed: self.speed,
            speed_text: self.speed.to_string(),
        }
    }

    /// The calls under way at the view's `focus`, outermost first, and last the move itself.
    /// At the start it holds the first call alone. It is empty if the walk has no recursion.
    pub fn call_stack(&self) -> Vec<Frame> {
        let Some(recursion) = Recursion::of(&self.walk) else { return Vec::new() };
        let focus = self.focus();
        let nodes = if focus.is_zero() {
            vec![recursion.root().clone()]
        } else {
            recursion.frames_at(&focus)
        };
        let frames = nodes.iter().map(|node| Frame {
            text: node.to_string(),
            first_turn: node.first_turn().clone(),
            last_turn: node.last_turn().clone(),
            index: node.index(),
        });
        frames.collect()
    }

    pub(super) fn turn(&self) -> &Count {
        &self.turn
    }

    pub(super) fn speed(&self) -> Speed {
        self.speed
    }

    pub(super) fn is_finished(&self) -> bool {
        self.turn == *self.walk.length()
    }

    pub(super) fn flight(&self) -> Option<Flight> {
        if !(self.playing && self.speed.shows_flight()) {
            return None;
        }
        let step = self.walk.moves_after(&self.turn).next()?;
        Some(Flight { step, fraction: self.underway })
    }

    fn focus(&self) -> Count {
        &self.turn + u64::from(self.flight().is_some())
    }

    fn go_to(&mut self, turn: Count) {
        let turn = turn.min(self.walk.length().clone());
        match (self.walk.source(), self.turn.to_u64(), turn.to_u64()) {
            // A list finds a position by replaying from its start, which is too slow for each frame.
            (Source::List(moves), Some(old), Some(new)) => {
                let between = moves[old.min(new) as usize..old.max(new) as usize].iter();
                if old < new {
                    between.for_each(|&step| self.position.apply(step));
                } else {
                    between.rev().for_each(|step| self.position.apply(step.reversed()));
                }
            }
            _ => self.position = self.walk.position_at(&turn).expect("the turn is within the walk"),
        }
        (self.turn, self.underway) = (turn, 0.0);
        self.playing &= !self.is_finished();
    }
}
