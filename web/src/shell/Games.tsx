// The list of games and records.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../engine/types";
import { listRecords } from "../play/records";
import type { Session } from "../play/session";
import type { KeptGame } from "../play/shelf";
import {
  isRemoved,
  listGames,
  MOST_CURRENT,
  MOST_EARLIER,
  putBack,
  removeGame,
} from "../play/shelf";
import { Button, Dialog } from "../ui/controls";
import { amend, choose, resume } from "./place";

interface EntryProps {
  title: string;
  detail: string;
  onOpen?: () => void;
}

function Entry({ title, detail, onOpen }: EntryProps): JSX.Element {
  return (
    <button type="button" class="entry" aria-disabled={!onOpen} onClick={onOpen}>
      {title} <small>{detail}</small>
    </button>
  );
}

function Section(props: { title: string; none: string; rows: ComponentChildren[] }): JSX.Element {
  return (
    <section aria-label={props.title}>
      <h3>{props.title}</h3>
      {props.rows.length > 0 ? <ul>{props.rows}</ul> : <p class="aside">{props.none}</p>}
    </section>
  );
}

function titleOf({ title, literal: { names } }: Puzzle): string {
  return names ? `${title} (${names.join(", ")})` : title;
}

function detailOf(game: KeptGame): string {
  if (isRemoved(game)) return `Removed: ${game.progress}`;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return game.progress + (game.time ? ` · ${new Date(game.time).toLocaleString("en", style)}` : "");
}

function Lists({ session, onLeave }: { session: Session; onLeave: () => void }): JSX.Element {
  const [games, setGames] = useState(listGames);
  const [records] = useState(listRecords);
  const toggle = (game: KeptGame): void => {
    if (isRemoved(game)) putBack(game);
    else removeGame(game);
    session.refresh();
    setGames(listGames());
  };
  const open = (game: KeptGame): void => {
    onLeave();
    resume(game);
  };
  const play = (puzzle: Puzzle): void => {
    onLeave();
    choose(puzzle);
    amend({ view: "play" });
  };
  const row = (game: KeptGame): JSX.Element => (
    <li key={`${game.key} ${game.time}`}>
      <Entry
        title={titleOf(game.puzzle)}
        detail={detailOf(game)}
        onOpen={isRemoved(game) ? undefined : () => open(game)}
      />
      <Button
        label={isRemoved(game) ? "Put back" : "Remove"}
        look="quiet"
        onClick={() => toggle(game)}
      />
    </li>
  );
  const underWay = (game: KeptGame): boolean => game.current && !game.won;
  return (
    <div class="games">
      <Section
        title="Under way"
        none="A game is kept from its first move."
        rows={games.filter(underWay).map(row)}
      />
      <Section
        title="Records"
        none="Win without hints or solving to set one."
        rows={records.map(({ title, best, puzzle }, index) => (
          <li key={index}>
            <Entry title={title} detail={best} onOpen={puzzle ? () => play(puzzle) : undefined} />
          </li>
        ))}
      />
      <Section
        title="Won or replaced"
        none="None yet."
        rows={games.filter((game) => !underWay(game)).map(row)}
      />
      <p class="aside">
        This browser keeps the games of the last {MOST_CURRENT} puzzles played, and the last{" "}
        {MOST_EARLIER} that were replaced. A removed game can be put back until you close or reload
        the page.
      </p>
    </div>
  );
}

export function Games({ session }: { session: Session }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button label="Games" icon="trophy" look="quiet" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Games and records" onClose={() => setOpen(false)}>
          <Lists session={session} onLeave={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
