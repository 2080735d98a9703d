//! Plays a list move by move, up to its first fault, without knowing how long it is.

use std::sync::Arc;

use super::claims::{Claims, Truth};
use super::given::Given;
use super::move_log::{Clip, MoveLog};
use super::peg_mapping::{PegMapping, Unfit, names_in};
use crate::notation::read::{
    Board, Entry, MoveSink, Name, Opening, Place, Span, Standing, WrittenMove,
};
use crate::puzzle::{Disk, Illegal, MAX_DISKS, MAX_PEGS, Move, Peg, Position, Puzzle};

/// The disks that count as small. Their moves are all but one in 128 of a shortest solution's.
const SMALL: usize = 7;
/// Stands for a peg that a move does not name.
const NO_PEG: Peg = Peg::new(u8::MAX);
/// A quotation is looked for among this many moves. One of a later move is taken on trust.
const SEARCHED: usize = 4096;

/// The first move that could not be played.
#[derive(Clone, Debug)]
pub(super) struct FirstError {
    pub number: u64,
    entry: Entry,
    pub line: Option<(u64, String)>,
    /// The list's name for a peg of this move that does not exist.
    pub stranger: Option<String>,
}

/// Why an entry cannot be played.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Illegal(Illegal),
    /// The move of `disk` would be legal, but a plan is wrong about what it lies or lands on.
    Support {
        disk: Disk,
        lands: bool,
        on: Option<Disk>,
        peg: Peg,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Replay {
    pub mapping: PegMapping,
    /// Why the options do not fit the list, which is then played without them.
    pub unfit: Option<Unfit>,
    puzzle: Puzzle,
    pub position: Position,
    /// The peg of each name so far. One that does not exist gets a number past the last.
    pegs: Vec<(u64, Peg)>,
    /// Whether the list's first moves have names that are none of the stated ones, and what for.
    strangers: Strangers,
    /// Whether the list says what each disk lies on, as a plan does.
    names_supports: bool,
    pub names_disks: bool,
    pub moves: u64,
    largest: Disk,
    /// Whether the last move was a plain and legal one of a disk that is not small.
    at_landmark: bool,
    pub first_error: Option<FirstError>,
    pub log: MoveLog,
    pub claims: Claims,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strangers {
    None,
    /// They may be slips.
    Some,
    /// They are used as pegs all along, and so are rather other words for the stated ones.
    Aliases,
}

/// The disks that an entry names, of those that a puzzle could have.
fn largest_in(entry: &Entry) -> Disk {
    let support = |place| if let Place::Disk(disk) = place { disk } else { 0 };
    let named = [entry.disk.unwrap_or(0), support(entry.from), support(entry.to)];
    named.into_iter().filter(|&disk| disk <= MAX_DISKS).max().unwrap_or(0)
}

fn strangers(mapping: &PegMapping, moves: &[WrittenMove]) -> Strangers {
    let is_stranger = |name: &Name| {
        mapping.given.has_names()
            && mapping.given.spellings.position(name.id).is_none()
            && mapping.find(&name.label()).is_none()
    };
    let Some(stranger) = names_in(moves).find(|name| is_stranger(name)) else {
        return Strangers::None;
    };
    let is_it = |place: &Place<Name>| matches!(place, Place::Peg(name) if name.id == stranger.id && is_stranger(name));
    let comes_and_goes =
        moves.iter().any(|next| is_it(&next.from)) && moves.iter().any(|next| is_it(&next.to));
    if !stranger.is_number() && comes_and_goes { Strangers::Aliases } else { Strangers::Some }
}

impl Replay {
    /// Sets up the puzzle for a list that opens so, but plays none of it.
    pub fn new(given: &Arc<Given>, opening: &Opening) -> Self {
        let set_up = |given: &Arc<Given>, opening: &Opening| {
            let mapping = PegMapping::new(given, opening)?;
            let puzzle =
                mapping.puzzle(given.disks.unwrap_or(mapping.disks)).map_err(Unfit::Puzzle)?;
            Ok((mapping, puzzle))
        };
        let (unfit, (mapping, puzzle)) = match set_up(given, opening) {
            Ok(found) => (None, found),
            Err(unfit) => (
                Some(unfit),
                set_up(&Arc::default(), &Opening { moves: &[], boards: &[], disks: 0, ..*opening })
                    .expect("three pegs and no options make a puzzle"),
            ),
        };
        let is_support = |place: &Place<Name>| matches!(place, Place::Disk(_));
        Self {
            strangers: strangers(&mapping, opening.moves),
            mapping,
            unfit,
            position: puzzle.start().clone(),
            puzzle,
            pegs: Vec::new(),
            names_supports: opening
                .moves
                .iter()
                .any(|next| is_support(&next.from) || is_support(&next.to)),
            names_disks: true,
            moves: 0,
            largest: 0,
            at_landmark: false,
            first_error: None,
            log: MoveLog::with_room(opening.moves.len()),
            claims: Claims::default(),
        }
    }

    /// The puzzle as the whole list shows it, and what is wrong with the first error in that light.
    pub fn finish(&mut self) -> (Puzzle, Option<Fault>) {
        if self.mapping.given.disks.is_none() && self.largest > self.position.disks() {
            self.resize(self.largest);
        }
        let fault = self
            .first_error
            .as_ref()
            .map(|error| error.entry)
            .and_then(|entry| self.attempt(entry).err());
        (self.puzzle.clone(), fault)
    }

    /// Takes the pegs as they now are, and puts more disks under the tower.
    fn resize(&mut self, disks: Disk) {
        let Ok(puzzle) = self.mapping.puzzle(disks) else { return };
        let mut places = puzzle.start().places().to_vec();
        places.iter_mut().zip(self.position.places()).for_each(|(place, &now)| *place = now);
        if let Ok(position) = Position::from_places(puzzle.pegs(), places) {
            (self.position, self.puzzle) = (position, puzzle);
        }
    }

    fn known_peg(&self, name: &Name) -> Option<Peg> {
        let seen = self.pegs.iter().find(|(id, _)| *id == name.id).map(|&(_, peg)| peg);
        seen.or_else(|| self.mapping.find(&name.label()))
    }

    /// The peg of a name, which is added if it is new.
    fn peg(&mut self, name: &Name) -> Peg {
        if let Some(&(_, peg)) = self.pegs.iter().find(|(id, _)| *id == name.id) {
            return peg;
        }
        let (peg, changed) = self.mapping.add(&name.label());
        if changed {
            self.resize(self.position.disks());
        }
        let peg = peg.unwrap_or_else(|| {
            Peg::new(u8::try_from(MAX_PEGS + self.pegs.len()).unwrap_or(u8::MAX))
        });
        self.pegs.extend((self.pegs.len() < 2 * MAX_PEGS).then_some((name.id, peg)));
        peg
    }

    /// The move that `entry` stands for, if it is a plain one with a disk to lift.
    #[inline(always)]
    fn plain_move(&self, entry: Entry) -> Option<Move> {
        let (Place::Peg(from), Place::Peg(to), false) = (entry.from, entry.to, self.names_supports)
        else {
            return None;
        };
        Some(Move::new(entry.disk.or_else(|| self.position.top(from))?, from, to))
    }

    /// Plays `entry`, or changes nothing.
    fn attempt(&mut self, entry: Entry) -> Result<Move, Fault> {
        let peg_of =
            |disk| self.position.peg_of(disk).ok_or(Fault::Illegal(Illegal::NoSuchDisk { disk }));
        let peg = |place, from: Peg| {
            let beside =
                |steps: usize| Peg::new(((from.index() + steps) % self.puzzle.pegs()) as u8);
            match place {
                Place::Peg(peg) => Ok(peg),
                Place::Disk(disk) => peg_of(disk),
                Place::Left => Ok(beside(self.puzzle.pegs() - 1)),
                Place::Right => Ok(beside(1)),
                Place::Unsaid => Err(Fault::Illegal(Illegal::NotOneMove)),
            }
        };
        let from = match (entry.from, entry.disk) {
            (Place::Unsaid, Some(disk)) => peg_of(disk)?,
            (place, _) => peg(place, NO_PEG)?,
        };
        let (to, rules) = (peg(entry.to, from)?, self.puzzle.rules());
        let next = match entry.disk {
            Some(disk) => Move::new(disk, from, to),
            None => self.position.move_between(rules, from, to).map_err(Fault::Illegal)?,
        };
        self.position.play(rules, next).map_err(Fault::Illegal)?;
        let larger = &self.position.places()[next.disk as usize..];
        for (lands, place, peg) in [(false, entry.from, from), (true, entry.to, to)]
            .into_iter()
            .filter(|(_, place, _)| self.names_supports && *place != Place::Unsaid)
        {
            let on = larger
                .iter()
                .position(|&other| other == peg)
                .map(|index| next.disk + 1 + index as Disk);
            if on != if let Place::Disk(said) = place { Some(said) } else { None } {
                self.position.apply(next.reversed());
                return Err(Fault::Support { disk: next.disk, lands, on, peg });
            }
        }
        Ok(next)
    }

    /// What [`MoveSink::play_quietly`] does with all but plain moves before an error.
    #[inline(never)]
    fn play_unusual(&mut self, entry: Entry) -> bool {
        self.at_landmark = false;
        if self.first_error.is_some() {
            self.pass(entry);
            return true;
        }
        let Ok(played) = self.attempt(entry) else { return false };
        self.log.push(played);
        self.moves += 1;
        true
    }

    /// Where the disks are inferred, a list may reach deeper into the tower than it has so far.
    fn disks_needed(&mut self, entry: Entry) -> Option<Disk> {
        let (disks, fault) = (self.position.disks(), self.attempt(entry).err()?);
        let lifts_another = entry.disk.is_none()
            && matches!(fault, Fault::Illegal(Illegal::EmptyPeg { peg }) if Some(peg) == self.unseen_disks());
        let needed = if lifts_another { disks + 1 } else { largest_in(&entry) };
        Some(needed).filter(|&needed| {
            self.mapping.given.disks.is_none() && needed > disks && needed <= MAX_DISKS
        })
    }

    /// The peg that may have more disks than the list has reached.
    fn unseen_disks(&self) -> Option<Peg> {
        match self.position.disks() {
            _ if self.mapping.given.disks.is_some() => None,
            0 => self.mapping.puzzle(1).ok()?.start().tower_peg(),
            _ => self.puzzle.start().tower_peg(),
        }
    }

    /// Notes a move that comes at or after the error, as it is written.
    #[inline]
    fn pass(&mut self, entry: Entry) {
        let peg = |place| if let Place::Peg(peg) = place { peg } else { NO_PEG };
        self.log.push(Move::new(entry.disk.unwrap_or(0), peg(entry.from), peg(entry.to)));
        self.largest = self.largest.max(largest_in(&entry));
        self.moves += 1;
    }

    /// Whether `played`, from the log, is the move that `other` names.
    fn is(&self, played: Move, other: &WrittenMove) -> bool {
        let is_peg = |peg: Peg, place: &Place<Name>| {
            if let Place::Peg(name) = place {
                self.known_peg(name) == Some(peg)
            } else {
                *place == Place::Unsaid
            }
        };
        is_peg(played.from, &other.from)
            && is_peg(played.to, &other.to)
            && other.disk.is_none_or(|disk| played.disk == disk || played.disk == 0)
    }

    fn is_misnamed(&self, error: &FirstError) -> bool {
        let leaves_a_tower = matches!(error.entry.from, Place::Peg(peg) if self.puzzle.start().top(peg).is_some() || self.unseen_disks() == Some(peg));
        let at_a_stranger = error.stranger.is_some()
            && (self.mapping.given.pegs.is_none() || self.strangers == Strangers::Aliases);
        at_a_stranger || error.number == 1 && self.strangers != Strangers::None && !leaves_a_tower
    }
}

/// `next` with the peg of each name, if each has one.
fn entry(next: &WrittenMove, mut peg: impl FnMut(&Name) -> Option<Peg>) -> Option<Entry> {
    let mut place = |place: &Place<Name>| {
        Some(match place {
            Place::Peg(name) => Place::Peg(peg(name)?),
            Place::Disk(disk) => Place::Disk(*disk),
            Place::Unsaid => Place::Unsaid,
            Place::Left => Place::Left,
            Place::Right => Place::Right,
        })
    };
    Some(Entry { disk: next.disk, from: place(&next.from)?, to: place(&next.to)? })
}

impl MoveSink for Replay {
    type Stretch = (Clip, [Peg; SMALL]);

    fn play(&mut self, next: &WrittenMove, span: Option<&Span>) -> Entry {
        let unsaid = Entry { disk: None, from: Place::Unsaid, to: Place::Unsaid };
        let entry = entry(next, |name| Some(self.peg(name))).unwrap_or(unsaid);
        self.names_disks &= entry.disk.is_some();
        if self.play_quietly(&entry) {
            return entry;
        }
        if let Some(disks) = self.disks_needed(entry) {
            self.resize(disks);
            if self.play_quietly(&entry) {
                return entry;
            }
        }
        let stranger =
            [(&next.from, entry.from), (&next.to, entry.to)].into_iter().find_map(|places| {
                match places {
                    (Place::Peg(name), Place::Peg(peg)) if peg.index() >= MAX_PEGS => {
                        Some(name.label().text)
                    }
                    _ => None,
                }
            });
        self.at_landmark = false;
        self.first_error = Some(FirstError {
            number: self.moves + 1,
            entry,
            line: span.map(|span| (span.line, span.quote())),
            stranger,
        });
        self.pass(entry);
        entry
    }

    #[inline(always)]
    fn play_quietly(&mut self, entry: &Entry) -> bool {
        let Some(next) = self.plain_move(*entry).filter(|_| self.first_error.is_none()) else {
            return self.play_unusual(*entry);
        };
        if self.position.play(self.puzzle.rules(), next).is_err() {
            return false;
        }
        self.log.push(next);
        self.moves += 1;
        self.at_landmark = next.disk as usize > SMALL;
        true
    }

    fn accepts(&mut self, next: &WrittenMove) -> bool {
        let entry = entry(next, |name| self.known_peg(name)).filter(|_| self.first_error.is_none());
        let played = entry.and_then(|entry| self.attempt(entry).ok());
        played.map(|played| self.position.apply(played.reversed())).is_some()
    }

    fn knows(&self, next: &WrittenMove) -> bool {
        entry(next, |name| self.known_peg(name)).is_some()
    }

    fn standing(&self) -> Standing {
        let (legal, start) =
            (self.first_error.is_none() && self.unfit.is_none(), self.puzzle.start());
        let moved_tower = legal && self.position.tower_peg().is_some() && self.position != *start;
        let solved = if self.mapping.given.has_goal() {
            legal && self.position == *self.puzzle.goal()
        } else {
            moved_tower
        };
        Standing {
            moves: self.moves,
            disks: self.mapping.given.disks.unwrap_or(self.position.disks().max(self.largest)),
            fault: self.first_error.as_ref().map(|error| error.number),
            solved,
            finished: solved || moved_tower,
            misnamed: self.first_error.as_ref().is_some_and(|error| self.is_misnamed(error)),
        }
    }

    fn fork(&self) -> Self {
        Self {
            mapping: self.mapping.clone(),
            unfit: self.unfit.clone(),
            puzzle: self.puzzle.clone(),
            position: self.position.clone(),
            pegs: self.pegs.clone(),
            first_error: self.first_error.clone(),
            log: self.log.forgetful(),
            claims: Claims::default(),
            ..*self
        }
    }

    fn has_played(&self, other: &WrittenMove, number: Option<u64>) -> bool {
        let played = match number {
            None => self.log.last(),
            Some(number) if number > SEARCHED as u64 => return number <= self.moves,
            Some(number) => {
                (number as usize).checked_sub(1).and_then(|index| self.log.moves().nth(index))
            }
        };
        played.is_some_and(|played| self.is(played, other))
    }

    fn has_played_all(&self, moves: &[WrittenMove]) -> bool {
        moves
            .iter()
            .all(|other| self.log.moves().take(SEARCHED).any(|played| self.is(played, other)))
    }

    fn rewind(&mut self, moves: u64) -> bool {
        if moves > self.standing().legal_moves().min(self.log.len()).min(SEARCHED as u64) {
            return false;
        }
        let log = std::mem::take(&mut self.log);
        (self.position, self.moves, self.first_error) = (self.puzzle.start().clone(), moves, None);
        (self.claims, self.at_landmark, self.largest) = (Claims::default(), false, 0);
        for next in log.moves().take(moves as usize) {
            self.position.apply(next);
            self.log.push(next);
        }
        true
    }

    fn compare(&mut self, board: &Board, beside_move: bool) {
        let Some(last) = self
            .log
            .last()
            .filter(|_| self.first_error.is_none() && board.stacks.len() == self.puzzle.pegs())
        else {
            return;
        };
        let mut before = self.position.clone();
        before.apply(last.reversed());
        let truth = Truth {
            moves: self.moves,
            now: self.position.places(),
            before: before.places(),
            unseen: self.unseen_disks(),
        };
        self.claims.compare(board, self.mapping.pegs_of(board), &truth, beside_move);
    }

    #[inline]
    fn landmark(&self) -> Option<u64> {
        let small = self.at_landmark.then(|| &self.position.places()[..SMALL])?;
        Some(small.iter().fold(0, |placing, peg| placing << 8 | peg.index() as u64))
    }

    fn stretch_to_landmark(&self) -> Option<Self::Stretch> {
        Some((
            self.log.small_moves_before_last(SMALL as Disk)?,
            *self.position.places().first_chunk()?,
        ))
    }

    fn repeat(&mut self, (clip, places): &Self::Stretch) {
        self.position.places_mut()[..SMALL].copy_from_slice(places);
        self.log.extend(clip);
        self.moves += clip.len();
        self.at_landmark = false;
    }
}
