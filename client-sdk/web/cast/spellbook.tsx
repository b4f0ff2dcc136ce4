import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { searchSpells } from "../../../shared/catalogue/search.js";
import { count } from "../../../shared/core/words.js";
import { allFullSpells as allSpells } from "../../../shared/systems/spells.js";
import { type Forecast, forecast, forecastCast } from "../../../shared/view/sheet/forecast.js";
import type { Sight } from "../../../shared/view/visibility/sight.js";
import { useScene } from "../session/scene.js";
import { pageOf } from "../systems/pages.js";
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

interface SpellbookProps {
  readonly by: string;
  readonly onPick?: Picker;
}

export function Spellbook({ by, onPick }: SpellbookProps): VNode {
  const { sight, view } = useScene();
  const caster = view.characters[by];
  const { Means } = pageOf(caster);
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
      <div>{caster?.masked === false && <Means id={by} character={caster} />}</div>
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
