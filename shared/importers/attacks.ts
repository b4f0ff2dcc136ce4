import { spellId } from "../catalogue/names.js";
import { damageBySize } from "../content/gear/gear.js";
import type { Attack } from "../core/arsenal.js";
import { type Formula, formula, withBonus } from "../core/formula.js";
import { remembering } from "../core/remembering.js";
import type { Sheet } from "../core/sheet.js";
import { sizes } from "../core/vocabulary.js";
import { lastRoutine } from "../rules/routines.js";

// What both formats leave to be worked out of a weapon.

export type Size = NonNullable<Sheet["size"]>;

/** A Medium weapon's dice at another size. */
export function diceAtSize(dice: string, size: Size): string {
  return damageBySize.find((row) => row[sizes.indexOf("medium")] === dice)?.[sizes.indexOf(size)] ?? dice;
}

/** "P or S", "BP" or "Slashing". */
export function edgesIn(text: string): NonNullable<Attack["bypasses"]>[number][] {
  return (["bludgeoning", "piercing", "slashing"] as const).filter(
    (edge) =>
      text.toLowerCase().includes(edge) ||
      text
        .match(/\b[BPS]+\b/g)
        ?.join()
        .includes(edge.charAt(0).toUpperCase()),
  );
}

export function wordsOf(name: string): string[] {
  return spellId(name).split("-");
}

function featKey(name: string): string {
  return wordsOf(name).sort().join();
}

const featKeys = remembering((feats: readonly string[]): ReadonlySet<string> => new Set(feats.map(featKey)));

/** What the feats taken for a weapon add to hit and to damage. */
export function featBonuses(feats: readonly string[], weapon: string): { hit: number; damage: number; keen: boolean } {
  const taken = featKeys(feats);
  const has = (feat: string): number => Number(taken.has(featKey(`${feat} ${weapon}`)));
  return {
    hit: has("Weapon Focus") + has("Greater Weapon Focus"),
    damage: 2 * (has("Weapon Specialization") + has("Greater Weapon Specialization")),
    keen: has("Improved Critical") > 0,
  };
}

/** The fields of a critical hit, where they are not the usual ones. */
export function criticalOf(threat: number, critical: number, keen: boolean): Pick<Attack, "threat" | "critical"> {
  const from = keen ? 2 * threat - 21 : threat;
  return { ...(from !== 20 && { threat: from }), ...(critical !== 2 && { critical }) };
}

/** The attacks of one routine are made together, so each weapon gets a routine of its own after those. */
export function inRoutines(weapons: readonly Attack[], together: readonly Attack[]): Attack[] {
  const last = lastRoutine(together);
  return [
    ...together,
    ...weapons.map((attack, at) => (last + at === 0 ? attack : { ...attack, routine: last + at + 1 })),
  ];
}

/** A sum that no formula can hold stays as it is written, and its attack is then left out by name. */
export function damageWith(amount: Formula, more: number): string {
  const sum = `${amount} ${more < 0 ? "-" : "+"} ${Math.abs(more)}`;
  return formula.safeParse(sum).success ? withBonus(amount, more) : sum;
}
