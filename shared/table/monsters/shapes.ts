import { findSpell } from "../../catalogue/catalogue.js";
import { spokenName } from "../../catalogue/monsters.js";
import { rulesOf } from "../../catalogue/spell-rules.js";
import { wildCastingFeat, wildShapes } from "../../content/classes/wild-shape.js";
import type { Form } from "../../core/bodies.js";
import { type Character, effectOf, type HungElement, unknownEffect } from "../../core/character.js";
import type { Shapes } from "../../core/operations.js";
import { defined } from "../../core/records.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import type { Spell } from "../../core/spell.js";
import { roundsIn } from "../../core/words.js";
import { term } from "../../core/working.js";
import { bodyFor, unfitForm } from "../../rules/bodies.js";
import { levelOf } from "../../rules/scores.js";
import { wildShapesOf } from "../../rules/wild-shapes.js";
import type { Given } from "../commands.js";
import { checkMarks } from "../effects/conditions.js";
import { unmark } from "../effects/effects.js";
import { hang } from "../effects/granting.js";
import { spend } from "../encounter/actions.js";
import { heal } from "../health/vitals.js";
import type { Deciders, Play } from "../play.js";
import { findCharacter } from "../state.js";
import { creatureNamed } from "./stat-blocks.js";

function formNamed(play: Play, name: string, force: boolean | undefined): Form | Refusal {
  const monster = creatureNamed(play, name, force);
  if (isRefusal(monster)) return monster;
  const { level, abilities, armor, size, speed, creatureType, subtypes, attacks, powers, defences, traits } = monster;
  return defined({
    name: spokenName(monster.name),
    level,
    abilities,
    armor,
    size,
    speed,
    creatureType,
    subtypes,
    attacks,
    powers,
    defences,
    traits,
  });
}

function checkForm(what: string, shapes: Shapes, form: Form, level: number, subject?: Character): Refusal | undefined {
  const why = unfitForm(shapes, form, level, subject && { ...subject.sheet, level: levelOf(subject.sheet) });
  return why === undefined ? undefined : refuse("invalid", `${what} cannot give that form: ${why}.`);
}

/** The form that a cast names, if it is one that the spell can give (E13). */
export function planForm(
  play: Play,
  move: Given<"cast">,
  spell: Spell,
  casterLevel: number,
): Form | Refusal | undefined {
  if (move.form === undefined) return undefined;
  const { shapes } = rulesOf(spell);
  if (!shapes) return refuse("invalid", `${spell.name} changes nobody's shape.`);
  const form = formNamed(play, move.form, move.force);
  if (isRefusal(form) || move.force || play.kept) return form;
  // A refusal that went by a masked target's type or Hit Dice would give them away.
  const subjects = (move.targets?.length ? move.targets : [move.by])
    .map((id) => play.character(id))
    .map((subject) => (subject.id === move.by || subject.sheet.visibility === "open" ? subject : undefined));
  return subjects.map((subject) => checkForm(spell.name, shapes, form, casterLevel, subject)).find(Boolean) ?? form;
}

function dropWildShape(play: Play, who: string): boolean {
  const worn = play.character(who).marks.filter(({ by, name }) => !by && wildShapes.some((way) => way.name === name));
  for (const mark of worn) unmark(play, who, mark, "it changes shape");
  return worn.length > 0;
}

function wildShape(play: Play, { by, form: name, force }: Given<"shape.wild">): Refusal | undefined {
  const { sheet } = play.character(by);
  const free = force || play.kept;
  if (name === undefined)
    return (
      spend(play, by, "standard", free) ??
      (dropWildShape(play, by) ? undefined : refuse("invalid", `${sheet.name} is in no wild shape.`))
    );
  const form = formNamed(play, name, force);
  if (isRefusal(form)) return form;
  const open = wildShapesOf(play.character(by));
  const way = open.find(({ shapes }) => shapes.types?.includes(form.creatureType ?? "humanoid")) ?? open[0];
  if (!way) return refuse("spell-unavailable", `${sheet.name} has no wild shape.`);
  const { key, level, left } = way;
  if (left === 0 && !play.kept) return refuse("spell-unavailable", `${sheet.name} has used ${way.name} for today.`);
  const refusal =
    (free ? undefined : checkForm(way.name, way.shapes, form, level)) ??
    checkMarks(play, [by]) ??
    spend(play, by, "standard", free);
  if (refusal) return refusal;
  dropWildShape(play, by);
  if (!findCharacter(play.state, by)) return undefined;
  play.use(by, key, way.name);
  const mute = !sheet.feats?.some((feat) => feat.toLowerCase() === wildCastingFeat);
  const elements: HungElement[] = [
    { ...way.gains, body: bodyFor(sheet, form, way.gains) },
    ...(mute ? [{ type: "forbid", what: "speech" } as const] : []),
  ];
  hang(play, by, { id: `e${play.address}`, name: way.name, elements }, level * roundsIn.hour);
  heal(play, by, [term(levelOf(sheet), "as a night's rest", "E13")]);
  return undefined;
}

function changeForm(play: Play, { by, effect: id, form: name, force }: Given<"shape.change">): Refusal | undefined {
  const caster = play.character(by);
  const effect = effectOf(caster, id);
  const mark = caster.marks.find((borne) => borne.id === id);
  if (!effect || !mark) return unknownEffect(caster, id);
  const spell = findSpell(play.book.spells, effect.spell);
  const shapes = spell && rulesOf(spell).shapes;
  if (!shapes?.changes) return refuse("invalid", `${effect.spell} keeps the form that it began with.`);
  const form = formNamed(play, name, force);
  if (isRefusal(form)) return form;
  const free = force || play.kept;
  const refusal =
    (free ? undefined : checkForm(effect.spell, shapes, form, effect.casterLevel, caster)) ??
    spend(play, by, "free", free);
  if (refusal) return refusal;
  const elements = mark.elements?.map((element) =>
    element.type === "shape" ? { ...element, body: bodyFor(caster.sheet, form, element) } : element,
  );
  play.emit({ type: "marked", who: by, mark: { ...mark, elements } });
  play.settle(by);
  return undefined;
}

export const shapeDeciders = { "shape.wild": wildShape, "shape.change": changeForm } satisfies Deciders;
