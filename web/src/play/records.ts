// The records in the browser's storage, in the terminal's format.

import type { Game } from "../../generated/hanoi";
import { RecordBook } from "../../generated/hanoi";
import type { Puzzle } from "../engine/types";
import { openStored, store } from "../shell/storage";

const RECORDS = "records";

export interface RecordLine {
  title: string;
  best: string;
  puzzle: Puzzle | null;
}

/** The records are read afresh each time, so that two tabs lose none. */
function withRecords<Result>(use: (book: RecordBook) => Result): Result {
  const book =
    openStored(RECORDS, "list of records", (text) => new RecordBook(text)) ?? new RecordBook();
  try {
    return use(book);
  } finally {
    book.free();
  }
}

export function bestOf(game: Game): string | undefined {
  return withRecords((book) => book.best(game));
}

export function listRecords(): RecordLine[] {
  return withRecords((book) => JSON.parse(book.list()));
}

/** Enters a win, and says what came of it. */
export function enterWin(game: Game): string | undefined {
  return withRecords((book) => {
    const before = book.save();
    const news = book.enter(game);
    const after = book.save();
    if (after === before || store(RECORDS, after)) return news;
    return "No record is kept, because this browser's storage is full or turned off.";
  });
}
