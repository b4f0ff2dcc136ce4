import type { VNode } from "preact";
import { findSpell } from "../../../shared/catalogue/catalogue.js";
import { own } from "../../../shared/core/records.js";
import { capitalised } from "../../../shared/core/words.js";
import { conditionMechanics } from "../../../shared/view/mechanics/conditions.js";
import { type Burden, burdensOn } from "../session/burdens.js";
import { nameIn, useScene } from "../session/scene.js";
import type { GaugeProps } from "../ui/gauges.js";
import { TimeLeft } from "./effects.js";

function Length({ id, burden: { mark, label } }: { readonly id: string; readonly burden: Burden }): VNode | null {
  const { view } = useScene();
  if (!mark) return null;
  const { by, endsAt } = mark;
  if (endsAt !== undefined)
    return <TimeLeft path={["characters", id, "affectedBy", mark.id]} name={label} endsAt={endsAt} />;
  const caster = own(view.characters, by ?? "");
  const effect = caster?.effects.find((one) => one.id === mark.id);
  if (by && effect?.endsAt !== undefined)
    return <TimeLeft path={["characters", by, "effects", mark.id]} name={label} endsAt={effect.endsAt} />;
  if (effect?.permanent) return <span>permanent</span>;
  return <span>{effect && !caster?.masked ? "while it is kept up" : "no end known"}</span>;
}

function BurdenRow({ id, burden }: { readonly id: string; readonly burden: Burden }): VNode {
  const { view, sight } = useScene();
  const { label, conditions, mark } = burden;
  const read = (mark && conditions.length === 0 ? [mark.name] : conditions).flatMap(
    (name) => conditionMechanics(name, sight.book) ?? [],
  );
  const does = [
    ...read.map(({ brief }) => brief),
    ...(mark?.does ?? []).filter(
      (words) => !read.some(({ name, brief }) => name === words || brief.toLowerCase().includes(words.toLowerCase())),
    ),
    mark?.tempHp ? `${mark.tempHp} temporary hit points` : "",
  ].filter(Boolean);
  const summary = read[0]?.summary ?? (does.length === 0 && mark && findSpell(sight.book.spells, mark.name)?.summary);
  const source = [
    mark && capitalised(mark.name) !== label && mark.name,
    mark?.by && mark.by !== id && `from ${nameIn(view, mark.by)}`,
  ];
  return (
    <li class="effect">
      <div class="effect-text">
        <p class="effect-facts">
          <span class={conditions.length > 0 ? "spell-name condition-name" : "spell-name"}>{label}</span>
          <span class="grow">{source.filter(Boolean).join(" ")}</span>
          <Length id={id} burden={burden} />
        </p>
        {does.length > 0 && <p class="small">{capitalised(does.join("; "))}</p>}
        {summary && <p class="small muted">{summary}</p>}
      </div>
    </li>
  );
}

/** The spells and conditions that a character is under: what each does, and for how long. */
export function Burdens({ id, character }: GaugeProps): VNode {
  return (
    <ul class="effects">
      {burdensOn(character, useScene().view).map((burden) => (
        <BurdenRow key={burden.key} id={id} burden={burden} />
      ))}
    </ul>
  );
}
