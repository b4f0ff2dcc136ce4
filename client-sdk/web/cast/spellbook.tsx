import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count } from "../../../shared/core/words.js";
import { allSpells, type Forecast, forecast, forecastCast, type Sight, searchSpells } from "../../../shared/engine.js";
import { useScene } from "../session/scene.js";
import { Button } from "../ui/button.js";
import { TextField } from "../ui/fields.js";
import { Empty, Note } from "../ui/states.js";
import { favouritesOf } from "./favourites.js";
import { commonReason, type Picker, SpellRows } from "./spell-row.js";
import "./cast.css";

type Shelf = readonly [title: string, forecasts: readonly Forecast[]];

const foundShown = 30;
const strangersShown = 5;
/** A cleric's book runs to hundreds; each level opens on request. */
const shelfShown = 12;

/** A search also finds spells outside the book, each with the reason that it cannot be cast. */
function search(sight: Sight, by: string, book: readonly Forecast[], text: string): Shelf[] {
  const names = searchSpells(allSpells(sight.book.spells), text).map(({ name }) => name);
  const known = new Set(book.map(({ spell }) => spell));
  const own = names.filter((name) => known.has(name)).slice(0, foundShown);
  const strangers = names.filter((name) => !known.has(name)).slice(0, strangersShown);
  return [
    ["Found", own.flatMap((name) => book.filter(({ spell }) => spell === name))],
    [
      "Not in this book",
      strangers.map((spell) => forecastCast(sight, { type: "cast", by, spell })).filter((one) => one.ok),
    ],
  ];
}

function shelve(book: readonly Forecast[], favourites: readonly string[]): Shelf[] {
  const levels = [...new Set(book.map(({ level }) => level))].sort((a, b) => a - b);
  return [
    ["Favourites", book.filter(({ spell }) => favourites.includes(spell))],
    ...levels.map((level): Shelf => [`Level ${level}`, book.filter((one) => one.level === level)]),
  ];
}

/** What there is to pay with, beside the prices. */
function Means({ by }: { readonly by: string }): VNode {
  const { characters, encounter } = useScene().view;
  const { magicka = {}, mindspace } = characters[by] ?? {};
  const tracks = Object.entries(magicka);
  return (
    <div>
      {tracks.map(([name, { pool, tapped, tap, untilStrain }]) => (
        <p key={name} class="gauge-line">
          <span>
            {/* Outside an encounter a cast brings its own round, and so its own tap. */}
            <b>{pool + (encounter ? tapped : tap)}</b> to spend{tracks.length > 1 && ` as ${name}`}
          </span>
          <span>
            <b>{untilStrain}</b> to the next strain
          </span>
        </p>
      ))}
      {mindspace && (
        <p class="gauge-line">
          <span>
            <b>{Math.max(0, mindspace.total - mindspace.used)}</b> mindspace free
          </span>
        </p>
      )}
    </div>
  );
}

interface SpellbookProps {
  readonly by: string;
  readonly onPick?: Picker;
}

export function Spellbook({ by, onPick }: SpellbookProps): VNode {
  const { sight } = useScene();
  const [text, setText] = useState("");
  const [opened, setOpened] = useState<readonly string[]>(["Found", "Favourites"]);
  const book = useMemo(() => forecast(sight, by), [by, sight.characters[by], sight.book, sight.encounter]);
  const searching = text.trim() !== "";
  const shelves = (searching ? search(sight, by, book, text) : shelve(book, favouritesOf(by).value)).filter(
    ([, forecasts]) => forecasts.length > 0,
  );
  const said = commonReason(book);
  function pickFirst(event: Event): void {
    event.preventDefault();
    const first = searching ? shelves[0]?.[1][0] : undefined;
    if (first) onPick?.({ type: "cast", by, spell: first.spell, as: first.as });
  }
  return (
    <div class="stack spellbook">
      <form class="spell-search" onSubmit={pickFirst}>
        <TextField
          search
          hideLabel
          label="Search spells"
          placeholder={`Search ${count(book.length, "spell")}`}
          value={text}
          onChange={setText}
        />
      </form>
      <p class="unseen" role="status">
        {searching && `${count(shelves.flatMap(([, forecasts]) => forecasts).length, "spell")} found`}
      </p>
      <Means by={by} />
      {said && <Note>{said}</Note>}
      {shelves.length === 0 && (
        <Empty icon="book" title={searching ? "No spell by that name" : "No spells yet"}>
          {searching ? "Try fewer letters." : "The GM can add spells to this character's sheet."}
        </Empty>
      )}
      {shelves.map(([title, forecasts]) => {
        const whole = opened.includes(title) || forecasts.length <= shelfShown;
        return (
          <div key={title} class="stack tight">
            <h3 class="eyebrow">{title}</h3>
            <SpellRows
              by={by}
              forecasts={whole ? forecasts : forecasts.slice(0, shelfShown)}
              said={said}
              onPick={onPick}
            />
            {!whole && (
              <Button kind="quiet" small icon="down" onClick={() => setOpened([...opened, title])}>
                All {forecasts.length} of {title.toLowerCase()}
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}
