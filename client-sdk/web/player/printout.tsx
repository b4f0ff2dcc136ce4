import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { findSpell } from "../../../shared/catalogue/catalogue.js";
import { isRefusal } from "../../../shared/core/refusal.js";
import { castMechanics } from "../../../shared/view/mechanics/spells.js";
import type { Forecast } from "../../../shared/view/sheet/forecast.js";
import { Arsenal } from "../arsenal/arsenal.js";
import { shelve } from "../cast/shelves.js";
import { useBook } from "../cast/use-book.js";
import { isWithinReach } from "../cast/usual.js";
import { useScene } from "../session/scene.js";
import { pageOf } from "../systems/pages.js";
import { Calling } from "../ui/character-card.js";
import { HandsOff } from "../ui/figure.js";
import { type GaugeProps, HitPoints } from "../ui/gauges.js";
import { actionWords } from "../ui/spends.js";
import { Burdens } from "./burdens.js";
import { Sheet } from "./sheet.js";
import "./printout.css";

const printing = signal(false);
for (const event of ["beforeprint", "afterprint"])
  addEventListener(event, () => {
    printing.value = event === "beforeprint";
  });

function Entry({ id: by, character, forecast }: GaugeProps & { readonly forecast: Forecast }): VNode {
  const { sight } = useScene();
  const { spell: name, as, level, action } = forecast;
  const spell = findSpell(sight.book.spells, name);
  const mechanics = castMechanics(sight, { by, spell: name, as });
  const { main, unit } = pageOf(character).priceInBrief(forecast);
  const facts = [`${as ?? "level"} ${level}`, actionWords(action), spell?.range, spell?.duration.text];
  return (
    <li>
      <p class="row apart">
        <b class="spell-name">{name}</b>
        <span>
          <b>{main}</b> ({unit})
        </span>
      </p>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      {!isRefusal(mechanics) && (
        <p>
          {mechanics.brief && <b>{mechanics.brief}. </b>}
          {mechanics.summary}
        </p>
      )}
    </li>
  );
}

function Pages(props: GaugeProps): VNode {
  const { id, character } = props;
  const page = pageOf(character);
  const book = useBook(id).filter((one) => one.from === undefined && isWithinReach(one));
  return (
    <HandsOff.Provider value={true}>
      <div class="printout stack">
        <div class="character-card-head">
          <h2 class="own-name">{character.name}</h2>
          <Calling character={character} />
        </div>
        <HitPoints {...props} />
        <page.Gauge {...props} />
        <Sheet {...props} />
        <Burdens {...props} />
        <Arsenal {...props} label={character.name} />
        <div class="printed-spells">
          {shelve(book, page, useScene().sight).map(([title, forecasts]) => (
            <section key={title}>
              <h3 class="eyebrow">{title}</h3>
              <ul>
                {forecasts.map((forecast) => (
                  <Entry key={`${forecast.spell}/${forecast.as}`} {...props} forecast={forecast} />
                ))}
              </ul>
            </section>
          ))}
        </div>
      </div>
    </HandsOff.Provider>
  );
}

/** The sheet and the whole spellbook, which take the screen's place on paper. */
export function Printout(props: GaugeProps): VNode | null {
  return printing.value ? <Pages {...props} /> : null;
}
