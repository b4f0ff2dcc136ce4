import { abilities, bonusOf, saves } from "../../core/abilities.js";
import type { Attack, Power } from "../../core/arsenal.js";
import { formula } from "../../core/formula.js";
import { quoted } from "../../core/review.js";
import { sizeBonus } from "../../core/vocabulary.js";
import { fullAttack } from "../../rules/routines.js";
import { criticalOf, damageWith, diceAtSize, edgesIn, featBonuses, inRoutines, type Size } from "../attacks.js";
import type { Notes } from "../found.js";
import { energyNamed } from "./defences.js";
import type { Actor, Item } from "./shape.js";

interface Fighter {
  readonly actor: Actor;
  readonly size: Size;
  readonly feats: readonly string[];
  readonly notes: Notes;
}

interface Damage {
  readonly amount: string;
  readonly energy: ReturnType<typeof energyNamed>;
  readonly words: string;
}

/** `sizeRoll(1, 6, @size)` is a Medium weapon's 1d6, at the actor's size. */
function damagesOf(item: Item, { size, notes }: Fighter): Damage[] {
  return (item.damage?.parts ?? []).flatMap(([text, kind, uid]) => {
    const amount = String(text).replace(
      /size(?:Natural)?Roll\( ?(\d+), ?(\d+)(, ?@size\b)?[^()]{0,60}\)/g,
      (_, count, sides, scaled) => (scaled ? diceAtSize(`${count}d${sides}`, size) : `${count}d${sides}`),
    );
    if (formula.safeParse(amount).success && !amount.includes("/"))
      return [{ amount, energy: energyNamed(String(uid || kind)), words: `${kind} ${uid}` }];
    notes.leftOut.push(`The damage formula ${quoted(String(text))} of ${item.name}.`);
    return [];
  });
}

function attackOf(item: Item, fighter: Fighter): Attack {
  const { actor, size, feats, notes } = fighter;
  const { name, ability, enh = 0 } = item;
  const { attack, damage, bab } = actor.attributes;
  const modifier = (key: string | null | undefined): number => {
    const known = abilities.find((each) => each === key);
    return known ? bonusOf(actor.abilities[known].total || null) : 0;
  };
  const number = (text: unknown): number => {
    const value = Number(text ?? 0);
    if (!Number.isInteger(value)) notes.leftOut.push(`The attack formula ${quoted(String(text))} of ${name}.`);
    return Number.isInteger(value) ? value : 0;
  };
  const ranged = item.actionType?.startsWith("r") ?? false;
  const secondary = item.attackType === "natural" && item.primaryAttack === false;
  const feat = featBonuses(feats, item.baseWeaponType || name);
  const bonus = [
    bab?.total,
    sizeBonus(size),
    modifier(ability?.attack),
    enh || Number(item.masterwork ?? false),
    number(item.attackBonus),
    feat.hit,
    attack?.general,
    ranged ? attack?.ranged : attack?.melee,
    item.proficient === false ? -4 : 0,
    secondary ? (feats.includes("Multiattack") ? -2 : -5) : 0,
  ].reduce((sum: number, each = 0) => sum + each, 0);
  const further = (item.attackParts ?? []).map(([text]) => bonus + number(text));
  const strength = modifier(ability?.damage);
  const share = secondary ? 0.5 : Number(ability?.damageMult ?? 1) || 1;
  const added =
    (strength > 0 ? Math.floor(strength * share) : strength) +
    enh +
    feat.damage +
    (damage?.general ?? 0) +
    (damage?.weapon ?? 0);
  const [first, ...rest] = damagesOf(item, fighter);
  const bypasses = [...edgesIn(first?.words ?? ""), ...(enh > 0 ? (["magic"] as const) : [])];
  return {
    name,
    bonuses:
      item.attackType === "weapon" && further.length === 0 ? fullAttack(bonus, bab?.total ?? 0) : [bonus, ...further],
    damage: first && damageWith(first.amount, added),
    ranged: ranged || undefined,
    touch: ability?.vsTouchAc || item.actionType?.endsWith("sak") || undefined,
    kind: first?.energy,
    bypasses: bypasses.length > 0 ? bypasses : undefined,
    ...criticalOf(ability?.critRange || 20, ability?.critMult || 2, feat.keen || Boolean(item.threatRangeExtended)),
    extra: rest.length > 0 ? rest.map(({ amount, energy }) => ({ amount, kind: energy ?? "weapon" })) : undefined,
  };
}

/** Only damage against a fixed DC, as a breath weapon deals, is plain enough to be read. */
function powerOf(item: Item, fighter: Fighter): Power | undefined {
  const said = `${item.save?.type ?? ""} ${item.save?.description ?? ""}`.toLowerCase();
  const save = saves.find((each) => said.includes(each));
  const dc = Number(item.save?.dc);
  const damages = save && dc > 0 ? damagesOf(item, fighter) : [];
  if (!save || damages.length === 0) return undefined;
  const half = said.includes("half") || undefined;
  const harms = damages.map(
    ({ amount, energy }) => ({ type: "damage", amount, energy: energy ?? "untyped", half }) as const,
  );
  const perDay = (item.uses?.per === "day" && item.uses.max) || undefined;
  return { name: item.name, dc, stages: [{ save, do: harms }], perDay };
}

/** An actor's attack items, as attacks, as special attacks and as the names of those that are neither. */
export function attacksOf(
  items: readonly Item[],
  fighter: Fighter,
): { attacks: Attack[]; powers: Power[]; unread: string[] } {
  const all = items.filter(({ type }) => type === "attack");
  const rolled = all.filter(({ actionType }) => /^[mr][ws]ak$/.test(actionType ?? ""));
  const of = (natural: boolean): Attack[] =>
    rolled.filter(({ attackType }) => (attackType === "natural") === natural).map((item) => attackOf(item, fighter));
  const special = all
    .filter((item) => !rolled.includes(item))
    .map((item) => [item.name, powerOf(item, fighter)] as const);
  return {
    attacks: inRoutines(of(false), of(true)),
    powers: special.flatMap(([, power]) => power ?? []),
    unread: special.flatMap(([name, power]) => (power ? [] : [name])),
  };
}
