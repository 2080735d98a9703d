//! The library for the browser page: conversions only.
//!
//! Values cross as JSON text, in the shapes that `web/src/engine/types.ts` declares. Pegs are
//! indices from 0. Every error is a sentence that the page can show.

mod check;
mod convert;
mod list_names;
mod map;
mod play;
mod puzzle;
mod recursion;
mod watch;
