import { bonusOf } from "../../core/abilities.js";
import { passing } from "../../core/elements.js";
import { own } from "../../core/records.js";
import { quoted } from "../../core/review.js";
import { energies, type Keyword, keywords, sizeBonus } from "../../core/vocabulary.js";
import type { Size } from "../attacks.js";
import type { Body, Notes } from "../found.js";
import type { Actor, Guard, Item } from "./shape.js";

type Defences = NonNullable<Body["defences"]>;
type Energy = (typeof energies)[number];

// biome-ignore format: a table
const foundryWords: Readonly<Record<string, string>> = {
  electric: "electricity", coldiron: "cold iron", mindaffecting: "mind-affecting", paralyze: "paralysis",
  petrify: "petrification", stun: "stunning", energydrain: "energy drain", deatheffects: "death", blind: "blinded",
  deaf: "deafened", confuse: "confusion", daze: "dazed", dazzle: "dazzled", sicken: "sickened",
};

/** `energy-electric` is electricity. */
function wordFor(id: string | null | undefined): string {
  const word = (id ?? "")
    .trim()
    .toLowerCase()
    .replace(/^(energy|damage)-/, "");
  return own(foundryWords, word) ?? word;
}

export function energyNamed(id: string | null | undefined): Energy | undefined {
  return energies.find((energy) => energy === wordFor(id));
}

/** Foundry stores only the totals. The parts are what is worn, and what tells the three totals apart. */
export function armorOf({ attributes, abilities }: Actor, items: readonly Item[], size: Size): Body["armor"] {
  const normal = attributes.ac?.normal?.total;
  if (!normal) return undefined;
  const touch = attributes.ac?.touch?.total ?? normal;
  const maxDex = attributes.maxDexBonus ?? Infinity;
  const dex = Math.min(bonusOf(abilities.dex.total), maxDex);
  const inUse = items.filter(({ type, equipped, active }) => (type === "buff" ? active : equipped !== false));
  const best = (amounts: readonly number[]): number => amounts.reduce((most, each) => Math.max(most, each || 0), 0);
  const changed = (part: string, bonus?: string): number[] =>
    inUse
      .flatMap(({ changes }) => changes ?? [])
      .filter(([, , to, type]) => to === part && (bonus === undefined || type === bonus))
      .map(([formula, , , , value]) => Number(value ?? formula));
  const worn = (kind: string): number[] =>
    inUse.filter((item) => item.equipmentType === kind).map(({ armor }) => (armor?.value ?? 0) + (armor?.enh ?? 0));
  const solid = normal - touch;
  const armor = Math.min(best([...worn("armor"), ...changed("aac")]), Math.max(0, solid));
  const shield = Math.min(best([...worn("shield"), ...changed("sac")]), Math.max(0, solid - armor));
  const deflection = best(changed("ac", "deflection"));
  const dodge = Math.max(0, normal - (attributes.ac?.flatFooted?.total ?? normal) - Math.max(0, dex));
  const other = touch - 10 - sizeBonus(size) - dex - deflection - dodge;
  const parts = Object.entries({ armor, shield, natural: solid - armor - shield, deflection, dodge, other });
  return { ...Object.fromEntries(parts.filter(([, bonus]) => bonus !== 0)), ...(maxDex < 100 && { maxDex }) };
}

/** Rows of the same amount are one reduction: passed by any of them where they are marked `or`, else by all. */
function reductionOf(any: number, rows: readonly Guard[], typed: string, notes: Notes): Defences["damageReduction"] {
  const all = Array.from(new Set(rows.map(({ value }) => value ?? 0)), (amount) => {
    const alike = rows.filter(({ value }) => value === amount);
    return { amount, unless: alike.map(({ uid }) => wordFor(uid)).join(alike.some(({ or }) => or) ? " or " : " and ") };
  });
  const [, amount, unless = ""] = /^(?:DR )?(\d+) ?\/ ?(.*)$/i.exec(typed) ?? [];
  if (amount) all.push({ amount: Number(amount), unless: unless.toLowerCase().replace(/^[-–—]$/, "") });
  else if (typed) notes.leftOut.push(`Damage reduction ${quoted(typed)}.`);
  const found = [...all, { amount: any, unless: "" }]
    .filter((each) => each.amount > 0)
    .sort((a, b) => b.amount - a.amount);
  const kept = found.find((each) => each.unless === "" || passing.safeParse(each.unless).success);
  for (const each of found)
    if (each.amount !== kept?.amount || each.unless !== kept.unless)
      notes.leftOut.push(`Damage reduction ${each.amount}/${each.unless || "-"}.`);
  return kept && { amount: kept.amount, unless: kept.unless || undefined };
}

function mending(what: string, total: number | undefined, typed: string | null | undefined, notes: Notes): number {
  const amount = total || Number.parseInt(typed ?? "", 10) || 0;
  if (typed && !/^\s*\d+\s*$/.test(typed)) notes.leftOut.push(`${what}, but for its amount: ${quoted(typed)}.`);
  return amount;
}

export function defencesOf(actor: Actor, items: readonly Item[], notes: Notes): Defences {
  const { traits } = actor;
  const { sr, pr, fortification, concealment, hardness } = actor.attributes;
  const reduction = actor.combinedDR ?? actor.damageReduction;
  const rows = reduction?.types ?? [];
  const guards = actor.combinedResistances?.length ? actor.combinedResistances : (actor.energyResistance ?? []);
  const unread: string[] = [];
  const parts = (text: string | null | undefined): string[] =>
    (text ?? "")
      .split(/[,;]|\band\b/)
      .map((part) => part.trim())
      .filter(Boolean);
  const ticked = (box: NonNullable<Actor["traits"]>["di"]): string[] => [...(box?.value ?? []), ...parts(box?.custom)];
  const known = <Word extends string>(
    what: string,
    words: readonly Word[],
    ids: readonly Guard["uid"][],
  ): Word[] | undefined => {
    const found = ids.flatMap((id) => {
      const word = words.find((each) => each === wordFor(id));
      if (!word) unread.push(`${what} ${id}`);
      return word ?? [];
    });
    return found.length > 0 ? [...new Set(found)] : undefined;
  };
  const marked = (flag: keyof Guard, all = guards): Guard["uid"][] =>
    all.filter((row) => row[flag]).map(({ uid }) => uid);

  const resist: Partial<Record<Energy, number>> = {};
  const typed = parts(traits?.eres).map((part) => ({
    uid: part.replace(/[\d ]/g, ""),
    value: Number(part.replace(/\D/g, "")),
  }));
  for (const { uid, value } of [...guards.filter((row) => row.value), ...typed]) {
    const energy = energyNamed(uid);
    if (energy && value) resist[energy] = value;
    else unread.push(`resistance to ${uid}`);
  }
  const regeneration = mending("Regeneration", traits?.regenTotal, traits?.regen, notes);
  const lethal = marked("lethal", [...guards, ...rows])
    .map(wordFor)
    .filter((word) => passing.safeParse(word).success);
  const evasions = items.filter(({ type }) => type === "feat").map(({ name }) => name.toLowerCase());
  const has = (feature: string): boolean => evasions.some((name) => name.startsWith(feature));
  const defences: Defences = {
    spellResistance: sr?.total || undefined,
    damageReduction: reductionOf(reduction?.any ?? 0, rows, traits?.dr?.trim() ?? "", notes),
    resist: Object.keys(resist).length > 0 ? resist : undefined,
    immune: known<Keyword>("immunity to", keywords, [
      ...marked("immunity"),
      ...ticked(traits?.di),
      ...ticked(traits?.ci),
    ]),
    vulnerable: known("vulnerability to", energies, [...marked("vulnerable"), ...ticked(traits?.dv)]),
    regeneration: regeneration ? { amount: regeneration, unless: lethal.length > 0 ? lethal : undefined } : undefined,
    fastHealing: mending("Fast healing", traits?.fastHealingTotal, traits?.fastHealing, notes) || undefined,
    evasion: has("improved evasion") ? "improved" : has("evasion") || undefined,
  };
  unread.push(
    ...marked("half").map((uid) => `half damage from ${wordFor(uid)}`),
    ...marked("immunity", rows).map((uid) => `immunity to weapons but ${wordFor(uid)}`),
    ...Object.entries({ "power resistance": pr, fortification, concealment, hardness }).flatMap(([name, amount]) =>
      amount?.total ? [`${name} ${amount.total}`] : [],
    ),
    ...parts(traits?.cres).map((part) => `resistance to ${part}`),
  );
  if (unread.length > 0) notes.leftOut.push(`Defences: ${unread.join(", ")}.`);
  return defences;
}
