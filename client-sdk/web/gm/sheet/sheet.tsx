import type { VNode } from "preact";
import { ratingText } from "../../../../shared/catalogue/monsters.js";
import { wildShapeClass } from "../../../../shared/content/classes/wild-shape.js";
import { abilities, abilityNames, saveNames, saves } from "../../../../shared/core/abilities.js";
import { own } from "../../../../shared/core/records.js";
import { capitalised, signed } from "../../../../shared/core/words.js";
import { valueAt } from "../../../../shared/view/sheet/explain.js";
import { Arsenal } from "../../arsenal/arsenal.js";
import { Due } from "../../arsenal/due.js";
import { openCast } from "../../cast/cast-dialog.js";
import { Spellbook } from "../../cast/spellbook.js";
import { Effects } from "../../player/effects.js";
import type { Combatant } from "../../session/line-up.js";
import { nameIn } from "../../session/scene.js";
import { sight, view } from "../../session/session.js";
import { pageOf } from "../../systems/pages.js";
import { Figure } from "../../ui/figure.js";
import { classLine } from "../class-line.js";
import { BurdenChips } from "../fight/burden-chips.js";
import { CommandButtons, Commands } from "./commands.js";
import "./sheet.css";

type Cell = readonly [short: string, name: string, path: string, bonus?: boolean];

const fightCells: readonly Cell[] = [
  ["hp", "hit points", "hp"],
  ["AC", "Armor Class", "armorClass.normal"],
  ["Touch", "touch Armor Class", "armorClass.touch"],
  ["Flat", "flat-footed Armor Class", "armorClass.flatFooted"],
  ...saves.map((save): Cell => [capitalised(save), saveNames[save], `saves.${save}`, true]),
  ["Speed", "speed", "speed"],
];
const scoreCells: readonly Cell[] = [
  ...abilities.map((ability): Cell => [capitalised(ability), abilityNames[ability], `abilities.${ability}`]),
  ["Conc", "Concentration", "concentration", true],
  ["Init", "Initiative", "initiative", true],
];

function Cells({ of: { id, character }, cells }: { of: Combatant; cells: readonly Cell[] }): VNode {
  return (
    <dl class="creature-cells">
      {cells.map(([short, name, path, bonus]) => (
        <div key={path}>
          <dt>{short}</dt>
          <dd>
            <Figure path={["characters", id, ...path.split(".")]} label={`${character.name}'s ${name}`}>
              {bonus ? signed(valueAt(character, path.split(".")) as number) : undefined}
            </Figure>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Facts({ title, facts = [] }: { title: string; facts?: readonly (string | false)[] }): VNode | null {
  const said = facts.filter(Boolean).join("; ");
  return said ? (
    <p>
      <b class="eyebrow">{title}</b> {capitalised(said)}
    </p>
  ) : null;
}

function Magic(one: Combatant): VNode | null {
  const { id, character } = one;
  if (character.system === "none") return null;
  const { DeskGauge, commands } = pageOf(character);
  const druid = character.classes.some((levels) => levels.class === wildShapeClass);
  return (
    <div class="stack tight">
      <h3 class="eyebrow">Spells</h3>
      <DeskGauge id={id} character={character} />
      <CommandButtons
        commands={[...commands(view.value), ...(druid ? ["shape.wild" as const] : [])].map((type) => ({
          type,
          by: id,
        }))}
      />
    </div>
  );
}

function calling({ id, character }: Combatant): string {
  const { cr } = own(sight.value.characters, id)?.sheet ?? {};
  const trained = character.classes.length > 0 && classLine(character);
  if (cr === undefined) return classLine(character);
  return [`CR ${ratingText(cr)}`, `${character.level} HD`, trained].filter(Boolean).join(", ");
}

/** Its name, numbers and conditions, and all that it can do but cast from a spellbook. */
export function SheetInBrief(one: Combatant): VNode {
  const { id, character } = one;
  const {
    size,
    creatureType,
    subtypes = [],
    summoner,
    spellResistance,
    missChance,
    negativeLevels,
    defences,
  } = character;
  const readied = own(view.value.encounter?.readied, id);
  return (
    <>
      <p class="muted">
        {summoner ? `Summoned by ${nameIn(view.value, summoner)}` : calling(one)}, {size} {creatureType}
        {subtypes.length > 0 && ` (${subtypes.join(", ")})`}
      </p>
      <Cells of={one} cells={fightCells} />
      <div class="row creature-burdens">
        <BurdenChips of={one} />
      </div>
      <Facts title="Ready" facts={readied && [readied.trigger]} />
      <Facts title="Drained" facts={[negativeLevels > 0 && `negative levels: ${negativeLevels}`]} />
      <Facts
        title="Defences"
        facts={[
          spellResistance > 0 && `spell resistance ${spellResistance}`,
          missChance > 0 && `${missChance}% miss chance`,
          ...defences,
        ]}
      />
      <Due {...one} />
      <Arsenal {...one} />
    </>
  );
}

export function Sheet(one: Combatant): VNode {
  const { id, character } = one;
  const casts = character.system !== "none";
  return (
    <div class="creature">
      <SheetInBrief {...one} />
      <Facts title="Left to you" facts={character.traits} />
      <Magic {...one} />
      {character.effects.length > 0 && <Effects id={id} />}
      {/* A spellbook is long, so the rest comes before it, folded. */}
      <details class="fold" open={!casts}>
        <summary>Scores and commands</summary>
        <div class="creature">
          <Cells of={one} cells={scoreCells} />
          <Facts title="Feats" facts={character.feats} />
          <Commands {...one} />
        </div>
      </details>
      {casts && <Spellbook by={id} onPick={openCast} />}
    </div>
  );
}
