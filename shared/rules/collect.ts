import { conditions, ladders } from "../content/conditions/conditions.js";
import { type Character, type HungElement, type Influence, type Sheet, unseenInfluence } from "../core/character.js";
import { bonusIn } from "../core/formula.js";
import type { Element, ElementOf } from "../core/operations.js";
import type { ConditionName, Keyword } from "../core/vocabulary.js";
import { sheetIn } from "./bodies.js";
import { sheetElements } from "./sheet-elements.js";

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
  readonly byType: ReadonlyMap<Element["type"], readonly Held[]>;
  /** Many sources make one condition, at its worst (E2). */
  readonly conditions: readonly ConditionName[];
  readonly implied: ReadonlySet<ConditionName>;
  /** The sheet in the shape that it is in, and the name of that form if it is not its own. */
  readonly shaped: Sheet;
  readonly form?: string;
}

/** The size of an element's pool, or of its amount, at a caster level. */
export function workedOut(element: HungElement, level = 0): { amount: number; left: number } {
  const rolled = element.rolled ?? 0;
  const pool = "pool" in element ? element.pool : undefined;
  const most = "most" in element ? (element.most ?? Infinity) : Infinity;
  const left = pool === undefined ? Infinity : Math.min(most, bonusIn(pool, level) + rolled) - (element.spent ?? 0);
  const size = "amount" in element ? bonusIn(element.amount, level) + (pool === undefined ? rolled : 0) : 0;
  if (element.type === "tempHp") return { amount: size * (element.times ?? 1), left };
  return { amount: "penalty" in element && element.penalty ? 0 - size : size, left };
}

function hold(elements: readonly HungElement[], origin: Origin): Held[] {
  return elements.map((element, index) => ({ element, index, ...workedOut(element, origin.mark?.level), ...origin }));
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

/** What keeps a condition off: immunity to it by name, or to what it is. */
export function keywordsOf(name: ConditionName): readonly Keyword[] {
  return [name, ...(conditions[name].keywords ?? [])];
}

function conditionsAmong(all: readonly Held[]): ConditionName[] {
  const immune = all.flatMap(({ element }) =>
    element.type === "immune" && !element.against && !element.earlierOnly ? element.to : [],
  );
  const given = all.flatMap(({ element, mark }) => {
    if (element.type !== "condition" || element.name === "chosen" || (mark?.level ?? 0) < (element.fromLevel ?? 0))
      return [];
    return keywordsOf(element.name).some((keyword) => immune.includes(keyword)) ? [] : [element.name];
  });
  const worst = ladders.flatMap((ladder) => {
    const rungs = given.reduce((sum, name) => sum + ladder.indexOf(name) + 1, 0);
    return ladder[Math.min(rungs, ladder.length) - 1] ?? [];
  });
  return [...new Set([...given.filter((name) => !ladders.flat().includes(name)), ...worst])];
}

/** A spell says what it is; a bare condition is what that condition is. */
function natureOf(mark: Influence): readonly Keyword[] {
  return (
    mark.keywords ??
    elementsOn(mark).flatMap((element) =>
      element.type === "condition" && element.name !== "chosen" ? keywordsOf(element.name) : [],
    )
  );
}

function gather(sheet: Sheet, marks: readonly Influence[]): Collection {
  const suppressing = marks.some(isAntimagic);
  const working = marks.filter((mark) => !suppressing || mark.by === undefined || isAntimagic(mark));
  const suspensions = working.flatMap((mark, place) =>
    elementsOn(mark).flatMap((element) =>
      element.type === "immune" && element.suspends
        ? [{ to: element.to, before: element.earlierOnly ? place : Infinity }]
        : [],
    ),
  );
  const isSuspended = (mark: Influence, place: number): boolean =>
    suspensions.some(({ to, before }) => place < before && natureOf(mark).some((keyword) => to.includes(keyword)));
  const body = working.flatMap(elementsOn).findLast((element) => element.body)?.body;
  const shaped = body ? sheetIn(sheet, body) : sheet;
  const all = [
    ...sheetElements(shaped).flatMap(({ elements, source, rule }) => hold(elements, { source, label: source, rule })),
    ...working
      .filter((mark, place) => !isSuspended(mark, place))
      .flatMap((mark) => hold(elementsOn(mark), { source: mark.name, label: labelOf(mark), rule: "T10", mark })),
  ];
  const own = conditionsAmong(all);
  const implied = new Set(own.flatMap((name) => conditions[name].implies ?? []));
  for (const name of implied) for (const further of conditions[name].implies ?? []) implied.add(further);
  for (const condition of new Set([...own, ...implied]))
    all.push(...hold(conditions[condition].elements, { source: condition, label: condition, rule: "E2", condition }));
  const byType = new Map<Element["type"], Held[]>();
  for (const one of all) byType.set(one.element.type, [...(byType.get(one.element.type) ?? []), one]);
  return { byType, conditions: own, implied, shaped, form: body?.form };
}

/** Sheets and lists of influences are immutable, so a collection holds for as long as both do. */
const collections = new WeakMap<Sheet | readonly Influence[], Collection & { readonly sheet: Sheet }>();

type Bearer = Pick<Character, "sheet" | "marks">;

export function collect({ sheet, marks }: Bearer): Collection {
  const key = marks.length === 0 ? sheet : marks;
  let known = collections.get(key);
  if (known?.sheet !== sheet) {
    known = { ...gather(sheet, marks), sheet };
    collections.set(key, known);
  }
  return known;
}

/** Its sheet, with what a change of shape has put in place of its own body. */
export function bodyOf(character: Bearer): Sheet {
  return character.marks.length === 0 ? character.sheet : collect(character).shaped;
}

const none: readonly never[] = [];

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
