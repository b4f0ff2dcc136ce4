import { abilityNames, modifiedNames, saveNames } from "../core/abilities.js";
import type { HungElement } from "../core/character.js";
import type { Forbidden } from "../core/elements.js";
import { type Formula, formulaInWords, sized } from "../core/formula.js";
import type { ElementOf } from "../core/operations.js";
import { mapped } from "../core/records.js";
import type { Keyword } from "../core/vocabulary.js";
import { count, list, signed } from "../core/words.js";
import { workedOut } from "./collect.js";

function only(against: readonly Keyword[] | undefined): string {
  return against ? ` against ${list(against, "or")}` : "";
}

function butFor(exceptions: readonly string[] = []): string {
  return exceptions.length > 0 ? `, but for ${list(exceptions, "or")}` : "";
}

export const momentWords = {
  "own turn": "as each of its turns begins",
  "caster's turn": "as each of the caster's turns begins",
  "time is up": "when its time is up",
  "struck in melee": "to whoever strikes it in melee",
  hits: "to whomever it hits",
  touches: "to whomever it touches",
} as const;

const forbiddenWords: Partial<Record<Forbidden, string>> = {
  "second action": "one standard or move action a turn",
  "defending itself": "helpless",
  dodging: "no Dex bonus to Armor Class",
  standard: "no standard actions",
  running: "no running or charging",
  consciousness: "senseless",
  raising: "cannot be raised from the dead",
  healing: "cannot be healed",
  bleeding: "loses no hit points while dying",
  collapse: "fights on while dying",
  slaying: "what would kill it outright only knocks it out",
  concealment: "no glamer hides it",
  armor: "only armor of force counts",
  decay: "does not decay",
  venom: "its venom does nothing",
  saves: "fails every save",
  banishment: "cannot be banished",
  surprise: "never surprised",
};

const alignmentWords = { yields: " (unless aligned already)", overrides: " (in place of any other alignment)" };

function weaponInWords(element: ElementOf<"weapon">, amount: string): string {
  const { as, only: kind, one, called, keen, confirms, sizes, extra, energy, against } = element;
  const [s, noun] = one ? ["s", "weapon"] : ["", "weapons"];
  const subject = called ? `its ${list(called, "or")}` : `${one ? "one" : "its"} ${kind ? `${kind} ` : ""}${noun}`;
  const changes = [
    element.amount !== undefined && `gain${s} +${amount} (enhancement)`,
    as !== undefined &&
      as.length > 0 &&
      `count${s} as ${list(as).replace("chosen", "what is chosen")}${element.alignment ? alignmentWords[element.alignment] : ""}`,
    keen && `threaten${s} twice as often`,
    confirms && `need${s} no roll to confirm a critical hit`,
    sizes && `hit${s} as if ${count(Math.abs(sizes), "size")} ${sizes < 0 ? "smaller" : "larger"}`,
    extra !== undefined && `deal${s} ${extra} more${energy ? ` ${energy}` : ""}`,
  ].filter((change) => typeof change === "string");
  return `${subject} ${list(changes) || `bear${s} it`}${only(against)}`;
}

/** One element in a few words, at a caster level or at `any`. Dice that have not been rolled are shown as dice. */
export function describeElement(element: HungElement, at: number | "any" = 0): string {
  const level = at === "any" ? undefined : at;
  const worked = workedOut(element, level);
  const unsettled = (formula: Formula | undefined): string | undefined => {
    if (element.rolled !== undefined || formula === undefined) return undefined;
    const { dice, bonusGrows } = sized(formula, level);
    return dice.length > 0 || (bonusGrows && at === "any") ? formulaInWords(formula, level) : undefined;
  };
  const dice = "amount" in element ? unsettled(element.amount) : undefined;
  const amount = dice ?? String(worked.amount);
  const pool = ("pool" in element ? unsettled(element.pool) : undefined) ?? String(worked.left);
  switch (element.type) {
    case "modify": {
      const size = dice
        ? `${element.penalty ? "-" : "+"}${/ [+-] /.test(dice) ? `(${dice})` : dice}`
        : signed(worked.amount);
      const type = element.bonus && element.bonus !== "untyped" ? ` ${element.bonus}` : "";
      return `${size} ${element.to === "chosen" ? "to what is chosen" : modifiedNames[element.to]}${type && ` (${type.trim()})`}${only(element.against)}`;
    }
    case "set":
      return `${element.to === "chosen" ? "the chosen score" : abilityNames[element.to]} ${{ lower: "at most ", higher: "at least ", plain: "" }[element.only ?? "plain"]}${amount}`;
    case "condition":
      return element.name === "chosen" ? "the chosen condition" : element.name;
    case "tempHp":
      return `${amount}${dice && element.times ? ` × ${element.times}` : ""} temporary hit points`;
    case "baseAttack":
      return "base attack bonus equal to its level";
    case "negativeLevels":
      return dice ? `${dice} negative levels` : count(worked.amount, "negative level");
    case "size":
      return `${count(Math.abs(worked.amount), "size")} ${worked.amount < 0 ? "smaller" : "larger"}`;
    case "shape":
      return element.body ? `in the shape of ${element.body.form}` : "in the shape that is chosen";
    case "speed":
      if (element.atMost !== undefined) return `speed at most ${element.atMost} feet`;
      return element.times === 0.5 ? "half speed" : `speed × ${element.times}`;
    case "forbid":
      return forbiddenWords[element.what] ?? `no ${element.what}`;
    case "castingCheck":
      return `Concentration DC ${amount} + spell level to cast`;
    case "spellFailure":
      return `${amount}% of its ${element.verbal ? "verbal " : ""}spells fail`;
    case "immune":
      return `immune to ${list(element.to)}${only(element.against).replace("against", "from")}${butFor([...(element.except ?? []), ...(element.exceptSpells ?? [])])}`;
    case "suspend":
      return `${element.delays ? "delays" : "holds off"} ${element.earlierOnly ? "earlier " : ""}${list(element.what)}`;
    case "cover":
      return `the caster has cover from it: +${amount} Armor Class`;
    case "barrier":
      if (element.against)
        return `stops ${element.chance ? `${element.chance}% of ` : ""}others' ${list(element.against)}${butFor(element.except)}${element.check === undefined ? "" : `, short of a caster level check of DC ${formulaInWords(element.check, level)}`}`;
      if (element.upToLevel !== undefined && element.named === undefined)
        return `stops spells up to level ${element.upToLevel}`;
      return `stops ${element.spells ? list(element.spells) || "no spell" : `${formulaInWords(element.named ?? 0, level)} named spells`}${element.upToLevel === undefined ? "" : `, up to level ${element.upToLevel}`}`;
    case "suppress":
      return `no ${element.bonus} bonuses`;
    case "turning":
      return `turns back ${pool} levels of spells`;
    case "antimagic":
      return "no magic works on it or for it";
    case "spellResistance":
      return `spell resistance ${amount}${only(element.against)}`;
    case "evasion":
      return element.improved ? "improved evasion" : "evasion";
    case "absorb":
      return `absorbs ${pool} ${element.energy === "chosen" ? "damage of the chosen energy" : `${element.energy} damage`}`;
    case "resist":
      return `resists ${element.energy === "chosen" ? "the chosen energy" : element.energy} ${amount}`;
    case "halve":
      return `half damage from ${element.energy === "weapon" ? "weapons" : element.energy}${butFor(element.unless ? [element.unless] : [])}${element.evades ? ", and none on a Reflex save" : ""}`;
    case "vulnerable":
      return `vulnerable to ${element.energy}`;
    case "reduction":
      if (worked.amount >= 1_000_000) return `weapons do nothing unless ${element.unless}`;
      return `damage reduction ${amount}/${element.unless ?? "-"}${only(element.against)}${element.pool === undefined ? "" : `, for ${pool} points`}`;
    case "insubstantial":
      return `${amount}% of blows and spells pass through it`;
    case "share":
      return "half its damage goes to the caster";
    case "regeneration":
      return `regeneration ${amount}${butFor(element.unless)}`;
    case "fastHealing":
      return `fast healing ${amount}`;
    case "missChance":
      return `${amount}% miss chance${element.ownAttacks ? " on its own attacks" : ""}${only(element.against)}`;
    case "seesThrough":
      return element.only ? `its attacks see through ${list(element.only)}` : "its attacks ignore concealment";
    case "images":
      return `${pool} decoys${element.most && pool !== String(worked.left) ? `, at most ${element.most}` : ""}`;
    case "weapon":
      return weaponInWords(element, amount);
    case "extraBlow":
      return "one more blow in a full attack";
    case "ward":
      return element.save
        ? `to attack it takes a ${saveNames[element.save]} save${only(element.against).replace("against", "of any")}${butFor(element.except)}`
        : `no ${list(element.against ?? ["creature"], "or")} can touch it${butFor(element.except?.map((one) => `a ${one}`)).replace("a evil", "an evil")}`;
    case "ends":
      return `ends when it ${element.when}`;
    case "affliction":
      return element.course ?? element.name;
    case "note":
      return element.text;
    case "moment": {
      if (element.at === "touches") return element.pool === undefined ? "a touch is held" : `touches held: ${pool}`;
      const saves = element.stages.some(({ do: steps }) => steps.some(({ type }) => type === "end"));
      return `${saves ? "a new save" : "it strikes again"} ${momentWords[element.at]}`;
    }
  }
}

/** Those that are at work at this level. */
export function describeElements(elements: readonly HungElement[], level = 0): string[] {
  const working = elements.filter((element) => element.type !== "condition" || level >= (element.fromLevel ?? 0));
  return mapped(working, (element) => describeElement(element, level));
}
