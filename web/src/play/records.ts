// The records in the browser's storage, in the terminal's format.

import type { Game } from "../../generated/hanoi";
import { RecordBook } from "../../generated/hanoi";
import type { RecordLine } from "../engine/types";
import { warn } from "../shell/notice";
import { openStored, store } from "../shell/storage";

const RECORDS = "records";

/** Removed records, each with its text, can be put back until the page is closed. */
const removed = new Map<RecordLine, string>();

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

/** Every record, and then those that can be put back. */
export function listRecords(): RecordLine[] {
  return [...withRecords((book) => JSON.parse(book.list())), ...removed.keys()];
}

export function isRecordRemoved(line: RecordLine): boolean {
  return removed.has(line);
}

export function removeRecord(line: RecordLine): void {
  withRecords((book) => {
    const text = book.remove(line.key);
    if (store(RECORDS, book.save())) removed.set(line, text);
  });
}

export function putRecordBack(line: RecordLine): void {
  withRecords((book) => {
    book.merge(removed.get(line) ?? book.save());
    if (store(RECORDS, book.save())) removed.delete(line);
    else warn("The record cannot be put back, because this browser's storage is full.");
  });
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
