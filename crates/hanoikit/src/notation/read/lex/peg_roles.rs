//! The role that a peg's name gives it.

use super::lexicon::{Cue, ROLE_NAMES, words_with};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PegRole {
    Source,
    Spare,
    Target,
}

const ROLES: [(PegRole, Cue); 3] =
    [(PegRole::Source, Cue::SOURCE), (PegRole::Spare, Cue::SPARE), (PegRole::Target, Cue::TARGET)];

/// The role of a peg called `dest`, `to_rod`, `auxPeg` or `spare2`.
pub(crate) fn role_of_name(name: &str) -> Option<PegRole> {
    let mut spaced = String::new();
    for (before, letter) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    // A script without spaces writes "peg" onto the role, as in 目标柱.
    let is_in_name = |known: &str| {
        let is_unspaced = known.starts_with(|c: char| !c.is_lowercase());
        let mut words = spaced.split(|c: char| !c.is_alphabetic());
        words.any(|word| word == known || is_unspaced && word.starts_with(known))
    };
    let mut found = ROLES.into_iter().zip(ROLE_NAMES).filter(|((_, cue), names)| {
        words_with(*cue).chain(names.split_whitespace()).any(is_in_name)
    });
    found.next().filter(|_| found.next().is_none()).map(|((role, _), _)| role)
}

/// The role of a peg called by one lower-case letter, in a list whose pegs are `all`.
pub(crate) fn role_of_initial(letter: char, all: &[char]) -> Option<PegRole> {
    let beside = |others: &str| all.iter().any(|&other| others.contains(other));
    Some(match letter {
        's' if beside("fo") => PegRole::Spare,
        's' | 'f' | 'o' => PegRole::Source,
        // S, E and T are start, end and temp, or source, extra and target.
        't' | 'e' if beside("dg") => PegRole::Spare,
        'd' | 'g' | 't' | 'e' => PegRole::Target,
        'a' | 'b' | 'h' | 'i' | 'm' | 'u' | 'v' | 'w' => PegRole::Spare,
        _ => return None,
    })
}
