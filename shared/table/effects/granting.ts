import { findSpell } from "../../catalogue/catalogue.js";
import { abilities, modifiable } from "../../core/abilities.js";
import { type Cause, type Character, effectOf, type HungElement, type Influence } from "../../core/character.js";
import { bonusIn, hasDice } from "../../core/formula.js";
import { limits } from "../../core/limits.js";
import type { Element, OperationOf, Stage } from "../../core/operations.js";
import { defined, mapped, merged } from "../../core/records.js";
import { conditionNames, energies, type Keyword, weaponQualities } from "../../core/vocabulary.js";
import { roundsIn } from "../../core/words.js";
import { total, type Working } from "../../core/working.js";
import { bodyFor } from "../../rules/bodies.js";
import { atWork, held, keywordsOf, workedOut } from "../../rules/collect.js";
import { immunityTo } from "../../rules/defences.js";
import { isWords } from "../../rules/felt.js";
import { levelOf } from "../../rules/scores.js";
import { findSystem } from "../../systems/systems.js";
import { times } from "../casting/amounts.js";
import type { Play } from "../play.js";
import { findCharacter, type Progress } from "../state.js";
import { takeOff } from "./lifting.js";
import { callOfElement, SharedDice } from "./shared-dice.js";
import { isVeiled, publicName } from "./veils.js";

type Grant = OperationOf<"grant">;

/** The word itself, or the cast's variant in place of `chosen`; `undefined` if the variant is not such a word. */
export function chosen<Word extends string>(
  word: Word | "chosen",
  { variant }: Pick<Cause, "variant">,
  words: readonly Word[],
): Word | undefined {
  return word === "chosen" ? words.find((known) => known.toLowerCase() === variant?.toLowerCase()) : word;
}

function withChoice(element: Element, cause: Cause): Element | undefined {
  const put = <Word extends string>(
    key: string,
    word: Word | "chosen",
    words: readonly Word[],
  ): Element | undefined => {
    if (word !== "chosen") return element;
    const choice = chosen(word, cause, words);
    return choice && { ...element, [key]: choice };
  };
  switch (element.type) {
    case "modify":
      return put("to", element.to, modifiable);
    case "set":
      return put("to", element.to, abilities);
    case "condition":
      return put("name", element.name, conditionNames);
    case "weapon":
      return defined({
        ...element,
        as: element.as?.flatMap((word) => chosen(word, cause, weaponQualities) ?? []),
        called: element.one && cause.weapon ? [cause.weapon] : element.called,
      });
    case "barrier":
      return element.named === undefined
        ? element
        : { ...element, spells: cause.against?.slice(0, bonusIn(element.named, cause.casterLevel)) ?? [] };
    default:
      return "energy" in element && element.energy ? put("energy", element.energy, energies) : element;
  }
}

/** All that a cause counts as during one of its stages. */
export function keywordsAt({ keywords }: Cause, stage: Stage): readonly Keyword[] {
  return stage.keywords ? [...keywords, ...stage.keywords] : keywords;
}

export function inRounds(length: Working, unit: Grant["unit"] = "rounds"): Working {
  return times(length, roundsIn[unit.slice(0, -1) as keyof typeof roundsIn], `${unit}, in rounds`, "T2");
}

/** Whether it lasts as long as its spell does. */
export function isTied(grant: Grant): boolean {
  return grant.for === undefined && !grant.lingers;
}

/** Those that it is not immune to. What it is immune to is said. */
export function takeable(
  play: Play,
  target: Character,
  elements: readonly HungElement[],
  about: readonly Keyword[],
): HungElement[] {
  return elements.filter((element) => {
    const asked =
      element.type === "condition" && element.name !== "chosen"
        ? keywordsOf(element.name)
        : element.type === "negativeLevels"
          ? (["energy drain"] as const)
          : [];
    const why = immunityTo(target, asked, about);
    if (why) play.emit({ type: "unaffected", who: target.id, why });
    return !why;
  });
}

/** Hangs an influence that runs out by itself, at the place in the order where it was hung, or stays until it is lifted. */
export function hang(play: Play, who: string, mark: Influence, rounds?: number): void {
  const { turn, pins } = play.state.encounter ?? {};
  if (rounds && turn && pins?.[mark.id] !== turn) play.emit({ type: "effect.pinned", id: mark.id, who: turn });
  play.emit({ type: "marked", who, mark, ...(rounds && { rounds }) });
}

export function freeId({ address }: Play, { marks }: Character): string {
  let number = 1;
  while (marks.some(({ id }) => id === `e${address}-${number}`)) number++;
  return `e${address}-${number}`;
}

function hampers(element: Element): boolean {
  return element.type === "condition"
    ? element.name === "paralyzed"
    : element.type === "forbid" && element.what === "second action";
}

/** A corpse can be made invisible, but not deaf or afraid. */
function suitsCorpse(element: Element): boolean {
  return element.type !== "condition" || element.name === "invisible";
}

function isHeldOff(bearer: Character | undefined, name: string): boolean {
  const mark = bearer?.marks.findLast((borne) => borne.name === name);
  return bearer !== undefined && mark !== undefined && !atWork(bearer.marks).includes(mark);
}

/** A cause as an influence keeps it, without what held only of the cast's own targets. */
export function lasting({ willing: _willing, allies: _allies, shares: _shares, ...cause }: Cause): Cause {
  return defined(cause);
}

function afflictionIn(elements: readonly Element[]): string | undefined {
  return elements.find((element) => element.type === "affliction")?.name;
}

/** The grants of one stage to one target. */
export class Granting {
  /** Whether the target now bears the spell's own effect. */
  kept: boolean;
  private lastRounds = 0;

  constructor(
    private readonly play: Play,
    private readonly dice: SharedDice,
    private readonly progress: Progress,
    private readonly stage: Stage,
  ) {
    this.kept = progress.kept ?? false;
  }

  grant(who: string, grant: Grant): void {
    const { play } = this;
    const { cause } = this.progress;
    const target = play.character(who);
    const each = grant.perHitDie ? levelOf(findCharacter(play.state, this.progress.who)?.sheet ?? target.sheet) : 1;
    const dice = grant.each ? new SharedDice(play, cause, []) : this.dice;
    const rounds =
      grant.for === undefined
        ? undefined
        : Math.floor(
            each *
              (grant.times ?? 1) *
              total(inRounds(dice.take(grant.for, "duration", grant.unit ?? "rounds"), grant.unit)),
          ) + (grant.afterwards ? this.lastRounds : 0);
    this.lastRounds = rounds ?? 0;
    const worked = mapped(this.shaped(grant.elements), (element) => this.worked(element, target));
    const wanted = worked.filter((element) => element !== undefined);
    const elements = takeable(
      play,
      target,
      target.status === "dead" ? wanted.filter(suitsCorpse) : wanted,
      cause.keywords,
    );
    // What is left of a spell whose every condition is kept off is only its trimmings.
    const isCore = ({ type }: Element): boolean => type === "condition" || type === "negativeLevels";
    const spent =
      elements.length < wanted.length &&
      !elements.some(isCore) &&
      elements.every(({ type }) => ["moment", "ends", "note", "forbid"].includes(type));
    const caster = findCharacter(play.state, cause.by);
    const effect = caster && effectOf(caster, cause.id);
    const tied = isTied(grant) && cause.lasts === true;
    const idle = wanted.length === 0 && grant.elements.some(({ type }) => type === "moment");
    if (spent || idle || (rounds ?? 1) <= 0 || (tied && !effect) || this.isCountered(target)) return;
    const affliction = afflictionIn(elements);
    const had = target.marks.find(({ name }) => name === affliction);
    if (had) {
      play.emit({ type: "unaffected", who, why: `it has ${had.secret ? "that" : affliction} already` });
      return;
    }
    if (target.marks.length >= limits.marksPerCharacter) {
      play.emit({
        type: "unaffected",
        who,
        why: `the limit is ${limits.marksPerCharacter} effects and conditions on one character`,
      });
      return;
    }
    if (tied && effect && caster) {
      if (!effect.targets.includes(who))
        play.emit({ type: "effect.reached", who: caster.id, id: effect.id, target: who });
      const adds = this.kept || this.progress.from !== undefined || who !== this.progress.who;
      const before = adds ? target.marks.find(({ id }) => id === effect.id) : undefined;
      const mark = this.influence(effect.id, [...(before?.elements ?? []), ...elements], caster.id);
      play.emit({ type: "marked", who, mark: before ? merged(before, mark) : mark });
      this.kept ||= who === this.progress.who;
    } else if (elements.length > 0) hang(play, who, this.influence(freeId(play, target), elements), rounds);
    play.settle(who);
    if (held(target, "suspend").length > 0 && isHeldOff(findCharacter(play.state, who), cause.name))
      play.emit({ type: "unaffected", who, why: "it is held off for now" });
  }

  /** The caster keeps what a blow dealt, as temporary hit points. */
  feed(who: string, tempHp: number, rounds: number): void {
    const { id, name } = this.progress.cause;
    const caster = this.play.character(who);
    const free = caster.marks.some((mark) => mark.id === id) ? freeId(this.play, caster) : id;
    this.play.emit({ type: "marked", who, mark: { id: free, name, tempHp }, rounds });
  }

  private shaped(elements: readonly Element[]): readonly Element[] {
    const { system = "", name } = this.progress.cause;
    const reshape = findSystem(system)?.reshape;
    const spell = reshape && findSpell(this.play.book.spells, name);
    return spell ? reshape(elements, spell) : elements;
  }

  private worked(written: Element, { sheet }: Character): HungElement | undefined {
    const { cause } = this.progress;
    if (written.type === "shape" && cause.form) return { ...written, body: bodyFor(sheet, cause.form, written) };
    const element = withChoice(written, cause);
    const call = element && callOfElement(element);
    if (!element || !call) return element;
    const hung = hasDice(call[0])
      ? merged(element, { rolled: total(this.dice.take(...call)) - bonusIn(call[0], cause.casterLevel) })
      : element;
    return workedOut(hung, cause.casterLevel).left > 0 ? hung : undefined;
  }

  /** Spells that counter and dispel each other leave neither on the target (E6). */
  private isCountered(target: Character): boolean {
    const { counters } = this.progress.cause;
    if (!counters) return false;
    const name = publicName(this.play, this.progress.cause);
    const opposed = target.marks.filter((mark) => counters.includes(mark.name));
    for (const mark of opposed) takeOff(this.play, target.id, mark, `dispelled by ${name}`);
    return opposed.length > 0;
  }

  private influence(id: string, all: readonly HungElement[], by?: string): Influence {
    const { cause } = this.progress;
    const points = all.find(({ type }) => type === "tempHp");
    const elements = all.filter((element) => element !== points);
    const keywords = keywordsAt(cause, this.stage).filter((word) => word !== "spell" && !word.endsWith(" creature"));
    const save = this.stage.save !== "none" && elements.some(hampers) ? this.stage.save : undefined;
    const [affliction, veiled] = [afflictionIn(elements), isVeiled(this.play, cause)];
    // "Ghoul fever" would say what a masked foe is.
    const secret =
      findCharacter(this.play.state, cause.by)?.sheet.visibility === "hidden" || (veiled && affliction !== undefined);
    return defined({
      id,
      name: affliction ?? cause.name,
      secret: secret || undefined,
      veiled: (veiled && elements.some(isWords)) || undefined,
      elements: elements.length > 0 ? elements : undefined,
      tempHp: points && workedOut(points, cause.casterLevel).amount,
      level: cause.magic && cause.casterLevel,
      keywords: keywords.length > 0 ? keywords : undefined,
      save,
      cause: save || elements.some(({ type }) => type === "moment" || type === "ward") ? lasting(cause) : undefined,
      by,
    });
  }
}
