import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { schoolLine } from "../../../shared/catalogue/stat-lines.js";
import { capitalised } from "../../../shared/core/words.js";
import { findFullSpell as findSpell, type FullSpell as Spell } from "../../../shared/systems/spells.js";
import type { Given } from "../../../shared/table/commands.js";
import { forecastCast } from "../../../shared/view/sheet/forecast.js";
import { nameIn, useScene } from "../session/scene.js";
import { pageOf, pages } from "../systems/pages.js";
import { Button } from "../ui/button.js";
import { CheckField, Choice, Form } from "../ui/fields.js";
import { Failure, Note } from "../ui/states.js";
import { Circumstances, Dispelling, Metamagic, Permanency, Variant, Weapon } from "./choices.js";
import { Price, StrainWarning, whyNot } from "./price.js";
import { castRolls, TypedRolls } from "./rolls.js";
import { Spellbook } from "./spellbook.js";
import { StatLines } from "./stat-lines.js";
import { Summons } from "./summons.js";
import { Targets } from "./targets.js";
import "./cast.css";

type Cast = Given<"cast">;

interface CastFormProps {
  readonly initial: Cast;
  readonly onSubmit: (command: Cast) => unknown;
  readonly submitLabel?: string;
}

/** Leaves out what is empty or no longer applies. */
function tidied(cast: Cast): Cast {
  const willing = cast.willing?.filter((id) => cast.targets?.includes(id));
  const given = Object.entries({ ...cast, willing }).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== undefined,
  );
  return Object.fromEntries(given) as Cast;
}

/** The button is the last place to notice strain, or a forgotten target. */
function castLabel({ targets = [] }: Cast, { name, target = "", personal }: Spell, strains = 0): string {
  const aimless = targets.length === 0 && !personal && /creature|humanoid|animal|all(y|ies)/i.test(target);
  const onWhom = aimless ? " on no one" : "";
  return strains > 0 ? `Cast${onWhom} and take ${strains} strain` : `Cast ${name}${onWhom}`;
}

/** Every choice that a cast has, priced as it is made against the scene it is in. */
export function CastForm({ initial, onSubmit, submitLabel }: CastFormProps): VNode {
  const seen = useScene();
  const { sight, view, seat, live } = seen;
  const [cast, setCast] = useState(initial);
  const [browsing, setBrowsing] = useState(false);
  const set = (change: Partial<Cast>): void => setCast((before) => ({ ...before, ...change }));
  const caster = view.characters[cast.by];
  const spell = findSpell(sight.book.spells, cast.spell);
  if (!caster) return <Failure title="No caster" problem="This character is not at the table." />;
  if (browsing || !spell) {
    const pick = (picked: Cast): void => {
      setCast({ ...picked, targets: cast.targets });
      setBrowsing(false);
    };
    return <Spellbook by={cast.by} onPick={pick} />;
  }

  const outcome = forecastCast(sight, cast);
  const forecast = outcome.ok ? outcome : undefined;
  const obstacle = outcome.ok ? whyNot(outcome) : outcome.message;
  const page = pageOf(caster);
  const systemFields = pages.map((each) => each.castFields?.(cast, each === page ? forecast : undefined));
  const tracks = caster.masked ? [] : (page.castsAs?.(caster) ?? []);
  // Where the spell came with the form, the dialog around it has its name.
  const swappable = !live || cast.spell !== initial.spell;
  const choice = { cast, spell, set };
  return (
    <Form onSubmit={() => onSubmit(tidied(Object.assign({}, cast, ...systemFields)))}>
      <div class="row apart">
        <p class="small muted">
          {swappable && <b>{spell.name}. </b>}
          {schoolLine(spell)}
          {forecast && `, level ${forecast.level}`}
        </p>
        {swappable && (
          <Button small onClick={() => setBrowsing(true)}>
            Another spell
          </Button>
        )}
      </div>
      {forecast && <Price forecast={forecast} />}
      {tracks.length > 1 && (
        <Choice
          label="Cast as"
          options={tracks.map((value) => ({ value, label: capitalised(value) }))}
          value={cast.as ?? forecast?.as}
          onChange={(as) => set({ as })}
        />
      )}
      {spell.makesPermanent && <Permanency {...choice} />}
      {spell.dispels && <Dispelling {...choice} />}
      {(spell.summoning || spell.animates) && forecast?.lasts !== "none" && (
        <Summons value={cast.summons ?? []} onChange={(summons) => set({ summons })} />
      )}
      {((!spell.personal && !spell.makesPermanent) || !!cast.targets?.length) && (
        <Targets
          value={cast.targets ?? []}
          shots={forecast?.shots}
          onChange={(targets) => set({ targets, weapon: undefined })}
        />
      )}
      {page.CastChoices && <page.CastChoices cast={cast} forecast={forecast} set={set} />}
      <Weapon {...choice} />
      <Variant spell={spell} value={cast.variant} onChange={(variant) => set({ variant })} />
      <TypedRolls
        names={castRolls(cast, spell, forecast?.casterLevel ?? 1, seen)}
        value={cast.rolls}
        onChange={(rolls) => set({ rolls })}
      />
      <div>
        <details
          class="fold"
          open={Boolean(initial.metamagic || initial.defensively || initial.distraction || initial.willing)}
        >
          <summary>Metamagic and more{cast.metamagic && ` (${cast.metamagic.length})`}</summary>
          <div class="stack">
            <Metamagic {...choice} />
            <Circumstances {...choice} />
          </div>
        </details>
        <details class="fold">
          <summary>Stat lines</summary>
          <StatLines spell={spell} />
        </details>
      </div>
      {seat.role === "gm" && (
        <CheckField
          label="Force it"
          hint="(skips the checks of turn, action and access; the cost holds)"
          value={cast.force ?? false}
          onChange={(on) => set({ force: on || undefined })}
        />
      )}
      <div class="actions">
        <div class="cast-verdict" role="status">
          {obstacle ? (
            <Note tone="bad">{obstacle}</Note>
          ) : (
            forecast && <StrainWarning forecast={forecast} name={nameIn(view, cast.by)} />
          )}
        </div>
        <Button type="submit" kind="primary" icon="spark" disabled={live && obstacle !== undefined}>
          {submitLabel ?? castLabel(cast, spell, obstacle ? 0 : forecast?.strains)}
        </Button>
      </div>
    </Form>
  );
}
