import { conditions, ladders } from "../content/conditions/conditions.js";
import { type Ability, bonusOf, type Modifier, saves } from "../core/abilities.js";
import { type Character, type HungElement, type Influence, type Sheet, unseenInfluence } from "../core/character.js";
import { bonusIn } from "../core/formula.js";
import type { Element, ElementOf } from "../core/operations.js";
import { mapped } from "../core/records.js";
import { remembering } from "../core/remembering.js";
import { type ConditionName, conditionNames, type Keyword, sizeBonus } from "../core/vocabulary.js";
import type { Working } from "../core/working.js";
import { isNatural, sheetIn } from "./bodies.js";
import { blowsAt, lastRoutine, routineOf } from "./routines.js";
import { levelOf, sheetElements } from "./sheet-elements.js";

// The one place where a character's elements are gathered: from its sheet, its type, what hangs on it, and its conditions.

/** An element that holds of a character, worked out. */
interface HeldElement<Kind extends Element> {
  readonly element: Kind;
  readonly amount: number;
  /** Of its pool; infinite if it has none. */
  readonly left: number;
  /** Where it comes from. Two elements of one source do not stack. */
  readonly source: string;
  /** The same, as anyone may be told it. */
  readonly label: string;
  readonly rule: string;
  readonly mark?: Influence;
  /** Its place among that influence's elements. */
  readonly index: number;
  readonly condition?: ConditionName;
}

export type Held<Type extends Element["type"] = Element["type"]> = HeldElement<ElementOf<Type>>;

type Origin = Pick<Held, "source" | "label" | "rule" | "mark" | "condition">;

interface Collection {
  readonly sheet: Sheet;
  readonly marks: readonly Influence[];
  readonly byType: ReadonlyMap<Element["type"], readonly Held[]>;
  /** The `modify` elements, by each number that they change. */
  readonly modifiers: ReadonlyMap<Modifier["to"], readonly Held<"modify">[]>;
  /** Many sources make one condition, at its worst (E2). */
  readonly conditions: readonly ConditionName[];
  readonly implied: ReadonlySet<ConditionName>;
  /** The sheet in the shape that it is in, and the name of that form if it is not its own. */
  readonly shaped: Sheet;
  readonly form?: string;
  /** The scores last worked out from it, which every other number asks for. scores.ts keeps them. */
  scores: KnownScores | undefined;
}

export interface KnownScores {
  of: Character;
  readonly burdened: Record<Ability, number | null | undefined>;
  readonly unburdened: Record<Ability, number | null | undefined>;
  maxHp: Working | undefined;
  sapped: readonly Ability[] | undefined;
}

const none: readonly never[] = [];

/** The size of an element's pool, or of its amount, at a caster level. */
export function workedOut(element: HungElement, level = 0): { amount: number; left: number } {
  const rolled = element.rolled ?? 0;
  const pool = "pool" in element ? element.pool : undefined;
  const most = "most" in element ? (element.most ?? Infinity) : Infinity;
  const left = pool === undefined ? Infinity : Math.min(most, bonusIn(pool, level) + rolled) - (element.spent ?? 0);
  const size = "amount" in element ? bonusIn(element.amount ?? 0, level) + (pool === undefined ? rolled : 0) : 0;
  if (element.type === "tempHp") return { amount: size * (element.times ?? 1), left };
  return { amount: "penalty" in element && element.penalty ? 0 - size : size, left };
}

function hold(elements: readonly HungElement[], { source, label, rule, mark, condition }: Origin): Held[] {
  return mapped(elements, (element, index) => {
    const { amount, left } = workedOut(element, mark?.level);
    return { element, index, amount, left, source, label, rule, mark, condition };
  });
}

export function elementsOn({ elements = [], modifiers }: Influence): readonly HungElement[] {
  if (!modifiers) return elements;
  return [
    ...elements,
    ...modifiers.map(({ to, amount, type }): Element => ({ type: "modify", to, amount, bonus: type })),
  ];
}

export function labelOf(mark: Influence): string {
  return mark.secret ? unseenInfluence : mark.name;
}

function isAntimagic({ elements }: Influence): boolean {
  return elements?.some(({ type }) => type === "antimagic") ?? false;
}

function holdsOthersOff({ elements }: Influence): boolean {
  return elements?.some(({ type }) => type === "antimagic" || type === "suspend") ?? false;
}

/** A spell, or a wild shape, which has no caster. */
function isMagic({ by, elements }: Influence): boolean {
  return by !== undefined || (elements?.some(({ type }) => type === "shape") ?? false);
}

/** What keeps a condition off: immunity to it by name, or to what it is. */
export function keywordsOf(name: ConditionName): readonly Keyword[] {
  return [name, ...(conditions[name].keywords ?? [])];
}

const rungs: ReadonlySet<ConditionName> = new Set(ladders.flat());

function conditionsAmong(byType: Collection["byType"]): readonly ConditionName[] {
  const immunities = (byType.get("immune") ?? none) as readonly Held<"immune">[];
  const isKeptOff = (keyword: Keyword): boolean =>
    immunities.some(({ element }) => !element.against && element.to.includes(keyword));
  const given: ConditionName[] = [];
  for (const { element, mark } of byType.get("condition") as readonly Held<"condition">[]) {
    const { name, fromLevel = 0 } = element;
    if (name !== "chosen" && (mark?.level ?? 0) >= fromLevel && !keywordsOf(name).some(isKeptOff)) given.push(name);
  }
  const all = given.filter((name, at) => !rungs.has(name) && given.indexOf(name) === at);
  for (const ladder of ladders) {
    const climbed = given.reduce((sum, name) => sum + ladder.indexOf(name) + 1, 0);
    if (climbed > 0) all.push(ladder[Math.min(climbed, ladder.length) - 1] as ConditionName);
  }
  return all;
}

const nothingImplied: ReadonlySet<ConditionName> = new Set();

function impliedBy(own: readonly ConditionName[]): ReadonlySet<ConditionName> {
  if (own.length === 0) return nothingImplied;
  const implied = new Set<ConditionName>();
  for (const name of own) for (const further of conditions[name].implies ?? none) implied.add(further);
  for (const name of implied) for (const further of conditions[name].implies ?? none) implied.add(further);
  return implied;
}

/** A spell says what it is; a bare condition is what that condition is. */
export function natureOf(mark: Influence): readonly Keyword[] {
  return (
    mark.keywords ??
    elementsOn(mark).flatMap((element) =>
      element.type === "condition" && element.name !== "chosen" ? keywordsOf(element.name) : [],
    )
  );
}

/** Those that antimagic does not suppress and nothing suspends. */
export function atWork(marks: readonly Influence[]): readonly Influence[] {
  if (!marks.some(holdsOthersOff)) return marks;
  const working = marks.some(isAntimagic) ? marks.filter((mark) => !isMagic(mark) || isAntimagic(mark)) : marks;
  const suspensions: { to: readonly Keyword[]; before: number }[] = [];
  for (const [place, { elements = none }] of working.entries()) {
    for (const element of elements)
      if (element.type === "suspend")
        suspensions.push({ to: element.what, before: element.earlierOnly ? place : Infinity });
  }
  const isSuspended = (mark: Influence, place: number): boolean =>
    suspensions.some(({ to, before }) => place < before && natureOf(mark).some((keyword) => to.includes(keyword)));
  return suspensions.length === 0 ? working : working.filter((mark, place) => !isSuspended(mark, place));
}

const heldBySheet = remembering((sheet: Sheet): Held[] =>
  sheetElements(sheet).flatMap(({ elements, source, rule }) => hold(elements, { source, label: source, rule })),
);

const heldByMark = remembering((mark: Influence): Held[] =>
  hold(elementsOn(mark), { source: mark.name, label: labelOf(mark), rule: "T10", mark }),
);

const heldByCondition = new Map(
  conditionNames.map((condition) => [
    condition,
    hold(conditions[condition].elements, { source: condition, label: condition, rule: "E2", condition }),
  ]),
);

/** A touch that it holds is one more attack, written as a sheet's are: for the sheet's own Str and size. */
function withTouches(shaped: Sheet, { baseAttack = 0, abilities, size }: Sheet, moments: readonly Held[]): Sheet {
  const touches = moments.filter(({ element, mark }) => mark && element.type === "moment" && element.at === "touches");
  if (touches.length === 0) return shaped;
  const { attacks = [] } = shaped;
  const bonus = baseAttack + bonusOf(abilities.str) + sizeBonus(size);
  const last = lastRoutine(attacks);
  const added = touches.map(({ label }, at) => ({
    name: label,
    bonuses: [bonus],
    touch: true,
    routine: last + 1 + at,
  }));
  return { ...shaped, attacks: [...attacks, ...added] };
}

/** A higher base attack bonus adds blows with the main weapon of each routine, each 5 under the last. */
function withMoreBlows(sheet: Sheet): Sheet {
  const { attacks, baseAttack = 0 } = sheet;
  const lengthened = attacks?.map((attack) => {
    const { bonuses } = attack;
    const isMain = routineOf(attack, attacks)[0] === attack;
    const length = blowsAt(levelOf(sheet)) - blowsAt(baseAttack);
    if (!isMain || isNatural(attack) || length <= 0) return attack;
    const more = Array.from({ length }, (_, at) => Math.min(...bonuses) - 5 * (at + 1));
    return { ...attack, bonuses: [...bonuses, ...more] };
  });
  return lengthened ? { ...sheet, attacks: lengthened } : sheet;
}

/** The numbers that a modifier changes besides the one that it names. */
const covered: Partial<Record<Modifier["to"], readonly Modifier["to"][]>> = { saves, checks: ["skills"] };

function file<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const like = lists.get(key);
  if (like) like.push(item);
  else lists.set(key, [item]);
}

function modifiersAmong(byType: Collection["byType"]): Collection["modifiers"] {
  const modifiers = new Map<Modifier["to"], Held<"modify">[]>();
  for (const one of (byType.get("modify") ?? none) as readonly Held<"modify">[]) {
    const { to } = one.element;
    if (to === "chosen") continue;
    file(modifiers, to, one);
    for (const each of covered[to] ?? none) file(modifiers, each, one);
  }
  return modifiers;
}

function gather(sheet: Sheet, marks: readonly Influence[]): Collection {
  const working = atWork(marks);
  let body: HungElement["body"];
  for (const { elements = none } of working) for (const element of elements) body = element.body ?? body;
  const shaped = body ? sheetIn(sheet, body) : sheet;
  const byType = new Map<Element["type"], Held[]>();
  const add = (all: readonly Held[] = none): void => {
    for (const one of all) file(byType, one.element.type, one);
  };
  add(heldBySheet(shaped));
  for (const mark of working) add(heldByMark(mark));
  const own = byType.has("condition") ? conditionsAmong(byType) : none;
  const implied = impliedBy(own);
  for (const name of own) add(heldByCondition.get(name));
  for (const name of implied) if (!own.includes(name)) add(heldByCondition.get(name));
  const skilled = byType.has("baseAttack") ? withMoreBlows(shaped) : shaped;
  const moments = byType.get("moment");
  return {
    sheet,
    marks,
    byType,
    modifiers: modifiersAmong(byType),
    conditions: own,
    implied,
    shaped: moments ? withTouches(skilled, sheet, moments) : skilled,
    form: body?.form,
    scores: undefined,
  };
}

/**
 * Sheets and lists of influences are immutable, so a collection holds for as long as both do. A WeakMap by list would
 * keep every dead one until a full garbage collection, so each sheet has only its latest.
 */
const keptFor = remembering(
  (_: Sheet): Partial<Record<"newer" | "older", Collection>> => ({ newer: undefined, older: undefined }),
);
/** One character's numbers ask for its collection a hundred times in a row. */
let latest: Collection | undefined;

type Bearer = Pick<Character, "sheet" | "marks">;

function isFor({ marks: gathered }: Collection, marks: readonly Influence[]): boolean {
  return gathered === marks || gathered.length + marks.length === 0;
}

function recall(sheet: Sheet, marks: readonly Influence[]): Collection {
  const kept = keptFor(sheet);
  const { newer, older } = kept;
  if (newer && isFor(newer, marks)) return newer;
  // A list of the same length is most often the same influences as another seat sees them, and will be asked for again.
  kept.older = newer?.marks.length === marks.length ? newer : undefined;
  kept.newer = older && isFor(older, marks) ? older : gather(sheet, marks);
  return kept.newer;
}

export function collect({ sheet, marks }: Bearer): Collection {
  if (latest?.sheet !== sheet || !isFor(latest, marks)) latest = recall(sheet, marks);
  return latest;
}

/** Its sheet, with what a change of shape has put in place of its own body. */
export function bodyOf(character: Bearer): Sheet {
  return collect(character).shaped;
}

export function held<Type extends Element["type"]>(character: Bearer, type: Type): readonly Held<Type>[] {
  return (collect(character).byType.get(type) as readonly Held<Type>[] | undefined) ?? none;
}

/** Whether an element that may count only against some things counts against this one. */
export function counts({ against }: { readonly against?: readonly Keyword[] }, keywords: readonly Keyword[]): boolean {
  return against === undefined || against.some((keyword) => keywords.includes(keyword));
}

export function best<One extends Pick<Held, "amount">>(all: readonly One[]): One | undefined {
  return all.reduce<One | undefined>((found, one) => (found && found.amount >= one.amount ? found : one), undefined);
}
