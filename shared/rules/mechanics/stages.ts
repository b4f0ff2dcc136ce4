import { dequal } from "dequal/lite";
import { type Ability, abilityNames, type Modifier, modifiedNames, saveNames } from "../../core/abilities.js";
import { bonusIn } from "../../core/formula.js";
import { limits } from "../../core/limits.js";
import type { Element, ElementOf, Operation, OperationOf, Stage } from "../../core/operations.js";
import { conditionNames, damageKinds } from "../../core/vocabulary.js";
import { list, span } from "../../core/words.js";
import { describeElement, momentWords } from "../describe.js";
import { farOff, mayHold, testInWords } from "./predicates.js";
import { amountOf, counted, lengthOf, present, qualified, type Voice } from "./voice.js";

function inTurn(parts: readonly string[]): string {
  return parts.join(parts.some((part) => /[,;:]/.test(part)) ? "; " : ", ");
}

function scoreName(ability: Ability | "chosen", { variant }: Voice): string {
  return abilityNames[(ability === "chosen" ? variant : ability) as Ability] ?? "the chosen score";
}

function momentInWords(
  { at, stages, every = 1, pool, perNegativeLevel, inFight }: ElementOf<"moment">,
  voice: Voice,
): string {
  const when = present(
    every > 1 ? `every ${span(every).replace(/^1 (\w+)$/, "$1")}` : momentWords[at],
    inFight && "in an encounter",
    pool !== undefined &&
      bonusIn(pool) < farOff &&
      (amountOf(pool, voice) === "1" ? "once" : counted(pool, "times", voice)),
    perNegativeLevel && "once for each negative level",
  );
  // The caster's first turn after the cast is the spell's second round.
  const does = stagesInWords(stages, { ...voice, roundsGone: at === "caster's turn" ? 1 : 0 }).join("; ");
  return does && (/[,;:]/.test(does) ? `${when.join(", ")} (${does})` : `${does} ${when.join(", ")}`);
}

/** The element with the cast's case in place of `chosen`. */
function decided(element: Element, { variant }: Voice): Element {
  if (variant === undefined) return element;
  const put = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(put) : value === "chosen" ? variant : value;
  return Object.fromEntries(Object.entries(element).map(([key, value]) => [key, put(value)])) as Element;
}

const properNouns =
  /^(?:Str|Dex|Con|Int|Wis|Cha|Will|Reflex|Fortitude|Armor|Concentration|Listen|Spot|Search|Hide)\b|^\w+ [A-Z]|^\w[A-Z]/;

/** A line that was written to stand alone, as part of a longer one. */
function within(text: string): string {
  return (properNouns.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1)).replace(/\.$/, "");
}

/** What the few words on a sheet leave out. */
function finePrint(element: Element): string[] {
  if (element.type === "modify")
    return present(element.alert && "lost with its Dex bonus", element.doubles && "at most doubling it");

  if (element.type === "ends") return present(element.forAll && "for all its targets");
  if (element.type !== "shape") return [];
  const { scores = ["str", "dex", "con"], gains = "special attacks", keepsType } = element;
  return present(
    scores.length > 0 && `with the form's ${list(scores.map((score) => abilityNames[score]))}`,
    gains === "everything" ? "all that the form can do" : `the form's ${gains}`,
    keepsType && "its own type",
  );
}

/** Runs of elements that make the same change to different numbers. */
function alike(elements: readonly Element[]): Element[][] {
  const runs: Element[][] = [];
  for (const element of elements) {
    const last = runs.at(-1);
    if (element.type === "modify" && dequal({ ...last?.[0], to: element.to }, element)) last?.push(element);
    else runs.push([element]);
  }
  return runs;
}

/** Each in a few words. Equal changes to several numbers are told together. */
export function elementsInWords(elements: readonly Element[], voice: Voice): string[] {
  return alike(elements.map((element) => decided(element, voice))).flatMap((run) => {
    const [element] = run as [Element];
    if (element.type === "moment") return present(momentInWords(element, voice));
    if (element.type === "note") return within(element.text);
    const from = element.type === "condition" ? (element.fromLevel ?? 0) : 0;
    if (from > (voice.level ?? Infinity)) return [];
    const words = qualified(describeElement(element, voice.level ?? "any"), ...finePrint(element));
    if (element.type !== "modify" || element.to === "chosen")
      return from > 0 && voice.level === undefined ? `${words} from caster level ${from}` : words;
    const numbers = (run as { to: Modifier["to"] }[]).map(({ to }) => within(modifiedNames[to]));
    return words.replace(modifiedNames[element.to], list(numbers));
  });
}

function grantInWords(grant: OperationOf<"grant">, voice: Voice): string {
  const { elements, perHitDie, afterwards, lingers } = grant;
  const rules = elementsInWords(voice.reshape?.(elements) ?? elements, voice);
  if (rules.length === 0) return "";
  const length = grant.for === undefined ? undefined : lengthOf({ ...grant, for: grant.for }, voice);
  const lasts = length
    ? `for ${length}${afterwards ? " more" : ""}${perHitDie ? " a Hit Die" : ""}${grant.each ? " (rolled for each)" : ""}`
    : lingers && "until lifted";
  if (!lasts) return inTurn(rules);
  return rules.length > 1 ? `${lasts} (${inTurn(rules)})` : `${rules[0]} ${lasts}`;
}

function damageInWords(step: OperationOf<"damage">, voice: Voice): string {
  const { amount, energy, halfIs, bypasses, times = 1, arcs, spares, slaysAtZero, drains } = step;
  const kind =
    energy === "chosen" ? (damageKinds.find((each) => each === voice.variant) ?? "of the chosen energy") : energy;
  const noun =
    kind === "untyped" ? "damage" : ["weapon", "positive", "negative"].includes(kind) ? `${kind} damage` : kind;
  const asides = present(
    halfIs && `half of it ${halfIs}`,
    bypasses && list(bypasses),
    arcs && "half to later targets",
    step.lessArmor && "less its Armor Class without Dex or dodge",
    spares && "leaves at least 1 hit point",
    slaysAtZero && "kills at 0 hit points",
    drains && `the caster keeps it as temporary hit points for ${span(drains)}`,
  );
  const size = amountOf(amount, voice);
  const scaled = times === 1 ? size : times === 0.5 ? `half of ${size}` : `${times} × (${size})`;
  return qualified(`${scaled} ${noun}`, ...asides);
}

function liftInWords(step: OperationOf<"lift">, voice: Voice): string {
  const { conditions = [], keywords, spells = [], penalties, negativeLevels, latest, eases, check } = step;
  const chosen = conditionNames.find((name) => name === voice.variant) ?? "the chosen condition";
  const scores = penalties?.map((ability) => scoreName(ability, voice)) ?? [];
  const what = present(
    ...conditions.map((name) => (name === "chosen" ? chosen : name)),
    ...spells,
    keywords && `any ${list(keywords, "or")} effect`,
    penalties && `magic that lowers ${scores.length === 6 ? "a score" : list(scores, "or")}`,
    negativeLevels && "negative levels",
  );
  return present(
    what.length > 0 &&
      qualified(
        `lifts ${list(what)}`,
        step.harmful && "only if harmful",
        latest && "only the latest",
        step.castBy && `only if cast by any ${list(step.castBy, "or")}`,
        step.newSave !== undefined && `on a new save at +${step.newSave}`,
        check !== undefined && `on a caster level check of at most +${check}`,
        step.undispellableUpTo !== undefined && `what cannot be dispelled, only up to level ${step.undispellableUpTo}`,
        ...Object.entries(step.outranks ?? {}).map(
          ([spell, lead]) =>
            `${spell} needs a caster level ${lead > 0 ? `${lead} above its own` : "as high as its own"}`,
        ),
      ),
    eases && "lifts fatigue, and eases exhaustion to fatigue",
  ).join(", ");
}

const raisedWith = {
  "one a Hit Die": "with 1 hit point a Hit Die",
  full: "with all its hit points",
  dying: "at -1 hit point",
};

function deedInWords(step: Operation, voice: Voice): string {
  switch (step.type) {
    case "grant":
      return grantInWords(step, voice);
    case "damage":
      return damageInWords(step, voice);
    case "heal":
      if (step.amount === limits.amount) return `heals all ${step.only ? "nonlethal " : ""}damage`;
      return `heals ${amountOf(step.amount, voice)}${step.only ? " nonlethal damage" : ""}${step.perHitDie ? " a Hit Die" : ""}`;
    case "sap":
      return `${amountOf(step.amount, voice)} ${scoreName(step.ability, voice)} ${step.drain ? "drain" : "damage"}`.replace(
        /the chosen score (\w+)$/,
        "$1 to the chosen score",
      );
    case "restore": {
      const size = step.amount === undefined ? "all" : amountOf(step.amount, voice);
      return `restores ${size} ${step.drain ? "drain" : "damage"} to ${step.ability ? scoreName(step.ability, voice) : "every score"}${step.orDispels ? ", or dispels magic that lowers it" : ""}`;
    }
    case "lift":
      return liftInWords(step, voice);
    case "slay":
      return "kills";
    case "raise":
      return `raises it ${raisedWith[step.hp]}`;
    case "stabilize":
      return "stabilises";
    case "banish":
      return "sends it away";
    case "end":
      if (step.forAll) return "ends the whole spell";
      if (step.twice) return "ends it, the second time in a row";
      return step.on === "saved" ? "ends it" : "frees it from the spell";
    case "note":
      return within(step.text);
  }
}

/** Steps that follow one another under one test share its words. */
function stepsInWords(steps: readonly Operation[], voice: Voice): string {
  const runs: { test: string; deeds: string[] }[] = [];
  for (const step of steps) {
    const deed = deedInWords(step, voice);
    if (deed === "") continue;
    const test = present(testInWords(step.if, voice), step.toCaster && "to the caster").join(", ");
    if (runs.at(-1)?.test !== test) runs.push({ test, deeds: [] });
    runs.at(-1)?.deeds.push(deed);
  }
  return runs.map(({ test, deeds }) => `${test && `${test}: `}${inTurn(deeds)}`).join("; ");
}

function saveInWords({ save, check, dc, dcFrom, saveModifiers = [] }: Stage, voice: Voice): string | undefined {
  if (check) return `${abilityNames[check]} check DC ${dc ?? 10}`;
  if (save === undefined || save === "none") return undefined;
  const changes = saveModifiers
    .filter((change) => mayHold(change.if, voice))
    .map(({ amount, perHitDie, if: test }) =>
      present(amountOf(amount, voice).replace(/^(?!-)/, "+"), perHitDie && "a Hit Die", testInWords(test, voice)).join(
        " ",
      ),
    );
  const resisting = dcFrom
    ? `${saveNames[save]} DC 10 + half the caster level + ${abilityNames[dcFrom]} bonus`
    : voice.resisting(save, dc);
  return qualified(resisting, ...changes);
}

function isHalved(step: Operation): boolean {
  return "half" in step && step.half === true;
}

function onlyTells(step: Operation): boolean {
  return step.type === "note" || (step.type === "grant" && step.elements.every(({ type }) => type === "note"));
}

function outcomesInWords(stage: Stage, voice: Voice): string {
  const steps = stage.do.filter((step) => mayHold(step.if, voice));
  const when = (on: Operation["on"]): Operation[] =>
    steps.filter((step) => (isHalved(step) ? "failed" : (step.on ?? "failed")) === on);
  const save = saveInWords(stage, voice);
  if (!save)
    return stepsInWords(
      steps.filter((step) => step.on !== "saved"),
      voice,
    );
  if (stage.do.length === 0) return `${save} to resist`;
  const [failed, saved, always] = (["failed", "saved", "always"] as const).map((on) => stepsInWords(when(on), voice));
  const told = when("failed").filter((step) => deedInWords(step, voice) !== "");
  const halved = told.filter(isHalved).length;
  const result = halved === 0 ? "negates" : halved === told.length ? "half" : "halves the damage and negates the rest";
  if (!failed)
    return present(
      always,
      saved
        ? `${save}${saved.startsWith("ends it") ? "" : ", and on a success"} ${saved}`
        : !always && steps.length > 0 && `${save} negates`,
    ).join("; ");
  // Neither "for ends it instead" nor "for for 1 round instead" can be read.
  const isAside =
    when("saved").every((step) => onlyTells(step) || step.type === "end") ||
    (halved === 0 && saved?.startsWith("for "));
  const after = isAside ? ` (on a success: ${saved})` : halved > 0 && `, leaving ${saved}`;
  const resisted = saved && !after ? `${save} for ${saved} instead` : `${save} ${result}${saved && after}`;
  return `${always && `${always}; also `}${failed}${/[,;:]/.test(failed) ? ";" : ","} ${resisted}${always && halved === 0 && !saved ? " that" : ""}`;
}

/** A stage that only brings an affliction is told by its course, however many ways its dice can go. */
function afflictionInWords(stage: Stage, voice: Voice): string | undefined {
  const all = stage.do.map((step) =>
    step.type === "grant" ? step.elements.find((element) => element.type === "affliction") : undefined,
  );
  const [first] = all;
  if (!first?.course || all.some((each) => each?.name !== first.name) || !mayHold(stage.if, voice)) return undefined;
  const [test, save] = [testInWords(stage.if, voice), saveInWords(stage, voice)];
  return `${test && `${test}: `}${first.name} (${first.course})${save ? `; ${save} negates` : ""}`;
}

/** A line for each stage that does anything: "7d6 fire, Reflex DC 18 half". */
export function stagesInWords(stages: readonly Stage[], voice: Voice): string[] {
  return stages.flatMap((stage) => {
    const affliction = afflictionInWords(stage, voice);
    if (affliction) return [affliction];
    const outcomes = mayHold(stage.if, voice) && outcomesInWords(stage, voice);
    if (stage.twiceOnHighest && stage.die && mayHold(stage.if, voice))
      return [`roll d${stage.die}, and twice more on ${stage.die}`, ...present(outcomes)];
    if (!outcomes) return [];
    const lead = present(
      testInWords(stage.if, voice),
      stage.die && `roll d${stage.die === 100 ? "%" : stage.die}`,
    ).join(", ");
    return [
      `${lead && `${lead}: `}${outcomes}${stage.irresistible && stage.do.some(({ type }) => type === "damage") ? " (no spell resistance)" : ""}`,
    ];
  });
}
