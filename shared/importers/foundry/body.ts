import type { Monster } from "../../content/creatures/monster.js";
import { defined, own } from "../../core/records.js";
import { quoted, some } from "../../core/review.js";
import { alignments, creatureTypes, subtypes } from "../../core/vocabulary.js";
import { type Size, wordsOf } from "../attacks.js";
import type { Body, Notes } from "../found.js";
import { attacksOf } from "./attacks.js";
import { armorOf, defencesOf } from "./defences.js";
import type { Actor, Item } from "./shape.js";

// biome-ignore format: a table
const foundrySizes: Readonly<Record<string, Size>> = {
  fine: "fine", dim: "diminutive", tiny: "tiny", sm: "small", med: "medium", lg: "large", huge: "huge",
  grg: "gargantuan", col: "colossal",
};

/** "LE", "Lawful Evil" or "Usually neutral". */
function alignmentOf(text: string, notes: Notes): Body["alignment"] {
  const plain = text
    .trim()
    .toUpperCase()
    .replace(/^(ALWAYS|USUALLY|OFTEN|TRUE) /, "");
  const letters = plain
    .replace(/(L)AWFUL|(C)HAOTIC|(N)EUTRAL|(G)OOD|(E)VIL|[ -]/g, "$1$2$3$4$5")
    .replace(/^[NT]N$/, "N");
  const alignment = alignments.find((each) => each === letters);
  if (plain && !alignment) notes.leftOut.push(`The alignment ${quoted(text)}.`);
  return alignment;
}

/** A rating may be typed as a fraction. */
function ratingOf(text: string): number | undefined {
  const [above, below = 1] = text.split("/").map(Number);
  return (above ?? 0) / below || undefined;
}

function movementOf({ attributes, traits }: Actor): string[] {
  const { land: _land, ...others } = attributes.speed ?? {};
  const speeds = Object.entries(others).flatMap(([way, speed]) => (speed?.total ? [`${way} ${speed.total} ft.`] : []));
  return [
    ...(speeds.length > 0 ? [`Speed: ${speeds.join(", ")}`] : []),
    ...(typeof traits?.senses === "string" && traits.senses.trim() ? [`Senses: ${traits.senses}`] : []),
  ];
}

export function bodyOf(
  actor: Actor,
  items: readonly Item[],
  isNpc: boolean,
  block: Monster | undefined,
  notes: Notes,
): Body {
  const { attributes, traits, details } = actor;
  const size = own(foundrySizes, traits?.actualSize ?? "") ?? own(foundrySizes, traits?.size ?? "");
  const race = items.find(({ type }) => type === "race");
  const type = (attributes.creatureType || race?.creatureType || "").toLowerCase().replaceAll(" ", "");
  const words = wordsOf(`${details?.type ?? ""} ${race?.name ?? ""} ${traits?.incorporeal ? "incorporeal" : ""}`);
  const features = items.filter((item) => item.type === "feat");
  const feats = features.filter(({ featType }) => featType === "feat").map(({ name }) => name.trim());
  const { attacks, powers, unread } = attacksOf(items, { actor, size: size ?? "medium", feats, notes });
  const unapplied = [
    ...unread.filter((name) => !block?.powers?.some((power) => sameName(power, { name }))),
    ...features.filter((item) => item.featType !== "feat" && !item.spellSpecializationName).map(({ name }) => name),
  ];
  if (unapplied.length > 0)
    notes.leftOut.push(`The rules of these, which the sheet names for the table: ${some(unapplied)}.`);
  return {
    creatureType: creatureTypes.find((each) => each.replace(" ", "") === type),
    subtypes: subtypes.filter((each) => words.includes(each)),
    size,
    alignment: alignmentOf(details?.alignment ?? "", notes),
    speed: attributes.speed?.land?.total,
    armor: armorOf(actor, items, size ?? "medium"),
    baseAttack: attributes.bab?.total,
    defences: defencesOf(actor, items, notes),
    attacks,
    powers,
    feats,
    traits: [...unapplied, ...(block ? [] : movementOf(actor))],
    cr: isNpc ? ratingOf(details?.cr ?? "") : undefined,
  };
}

function sameName(a: { readonly name: string }, b: { readonly name: string }): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** The file's figures, with the rules that Foundry keeps only as prose: a bite's poison, a gaze, an aura. */
export function withStatBlock(body: Body, block: Monster): Body {
  const { attacks = [], powers = [], feats = [], traits = [], subtypes: kinds = [] } = body;
  const racial = block.powers ?? [];
  return {
    ...body,
    subtypes: [...kinds, ...(block.subtypes ?? [])],
    defences: { ...block.defences, ...defined(body.defences ?? {}) },
    elements: block.elements,
    attacks:
      attacks.length === 0
        ? block.attacks
        : attacks.map((attack) => {
            const { dc, onHit } = block.attacks?.find((each) => sameName(each, attack)) ?? {};
            return { ...attack, dc, onHit };
          }),
    powers: [...racial, ...powers.filter((power) => !racial.some((each) => sameName(each, power)))],
    feats: feats.length > 0 ? feats : block.feats,
    traits: [...(block.traits ?? []), ...traits],
  };
}
