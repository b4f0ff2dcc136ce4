import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { findCreature } from "../../../shared/catalogue/templates.js";
import { monsters } from "../../../shared/content/creatures/bestiary.js";
import type { Monster } from "../../../shared/content/creatures/monster.js";
import { undeadTemplates } from "../../../shared/content/creatures/templates.js";
import { limits } from "../../../shared/core/limits.js";
import type { Shapes } from "../../../shared/core/operations.js";
import { own } from "../../../shared/core/records.js";
import { unfitForm } from "../../../shared/rules/bodies.js";
import { levelOf } from "../../../shared/rules/scores.js";
import type { Summon } from "../../../shared/table/casting/commands.js";
import { monsterMechanics } from "../../../shared/view/mechanics/monsters.js";
import { useScene } from "../session/scene.js";
import { Choice, NumberField, SelectField } from "../ui/fields.js";
import { MechanicsLines } from "../ui/mechanics-lines.js";

// Choices that draw on the bestiary, which is fetched with this file.

export function StatBlock({ name }: { readonly name: string | undefined }): VNode | null {
  const monster = name === undefined ? undefined : findCreature(monsters, name);
  if (!monster) return null;
  const mechanics = monsterMechanics(monster);
  return (
    <details class="fold">
      <summary>
        {mechanics.brief}, {monster.hp} hit points
      </summary>
      <MechanicsLines mechanics={mechanics} />
    </details>
  );
}

function optionOf({ name, level }: Monster): { value: string; label: string } {
  return { value: name, label: `${name} (${level} HD)` };
}

interface FormPickerProps {
  /** Each way of changing shape that is open. */
  readonly shapes: readonly Shapes[];
  readonly casterLevel: number;
  readonly subject: string | undefined;
  /** What choosing none means. Without it, one must be chosen. */
  readonly blank?: string;
  readonly value: string | undefined;
  readonly onChange: (form: string | undefined) => void;
}

export function FormPicker({ shapes, casterLevel, subject = "", blank, value, onChange }: FormPickerProps): VNode {
  const sheet = own(useScene().sight.characters, subject)?.sheet;
  const body = sheet && { ...sheet, level: levelOf(sheet) };
  const open = monsters.filter(
    (monster) => monster.name === value || shapes.some((way) => !unfitForm(way, monster, casterLevel, body)),
  );
  return (
    <div>
      <SelectField
        label="Into the form of"
        required={blank === undefined}
        options={[{ value: "", label: blank ?? "Choose one" }, ...open.map(optionOf)]}
        value={value ?? ""}
        onChange={(form) => onChange(form || undefined)}
      />
      <StatBlock name={value} />
    </div>
  );
}

const templates = Object.keys(undeadTemplates);
const raisable = new Map<string, Monster[]>();

function raisedAs(template: string): Monster[] {
  const raised =
    raisable.get(template) ??
    monsters
      .flatMap(({ name }) => findCreature(monsters, name.includes(template) ? name : `${name} ${template}`) ?? [])
      .filter((one, at, all) => all.findIndex(({ name }) => name === one.name) === at);
  raisable.set(template, raised);
  return raised;
}

interface CorpseProps {
  /** The most that one cast raises. */
  readonly hitDice: number;
  readonly value: Summon;
  readonly onChange: (summon: Summon) => void;
}

export function Corpse({ hitDice, value: { monster, count }, onChange }: CorpseProps): VNode {
  const [template, setTemplate] = useState(templates.find((word) => monster?.includes(word)) ?? templates[0] ?? "");
  const open = raisedAs(template).filter(({ name, level }) => level <= hitDice || name === monster);
  function raiseAs(other: string): void {
    setTemplate(other);
    onChange({ count, monster: findCreature(monsters, monster?.replace(template, other) ?? "")?.name ?? "" });
  }
  return (
    <div class="stack tight grow">
      <Choice label="Raised as" options={templates} value={template} onChange={raiseAs} />
      <SelectField
        label="Corpse"
        required
        options={[{ value: "", label: "Choose one" }, ...open.map(optionOf)]}
        value={monster ?? ""}
        onChange={(name) => onChange({ count, monster: name })}
      />
      <NumberField
        label="How many"
        placeholder="1"
        min={1}
        max={limits.summonsPerCast}
        value={count}
        onChange={(many) => onChange({ monster, count: many })}
      />
      <StatBlock name={monster || undefined} />
    </div>
  );
}
