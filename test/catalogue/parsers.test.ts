import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseCastingTime } from "../../shared/catalogue/casting-time.js";
import { parseDefence } from "../../shared/catalogue/defence.js";
import { parseDuration } from "../../shared/catalogue/duration.js";
import { parseLevels } from "../../shared/catalogue/levels.js";
import { scale } from "../../shared/core/spell.js";

describe("durations (M8, T6)", () => {
  test.each([
    ["1 round/level (D)", "rounds", 7],
    ["1 full round", "rounds", 1],
    ["1 round + 1 round per three levels", "rounds", 3],
    ["1 round/level or 1 hour/level; see text", "rounds", 7],
    ["2 min./level (D)", "minutes", 140],
    ["1 minute or until discharged", "minutes", 10],
    ["10 min./level", "ten-minutes", 700],
    ["30 minutes and 2d6 rounds; see text", "ten-minutes", 300],
    ["Until expended or 10 min./level", "ten-minutes", 700],
    ["1 hour/caster level or until discharged, then 1 round/caster level; see text", "hours", 4200],
    ["1 hour plus 12 hours; see text", "hours", 7800],
    ["24 hours", "hours", 14_400],
    ["One day/level", "days", 100_800],
    ["Sixty days or until discharged", "days", 864_000],
    ["Concentration, up to 1 min./level (D)", "minutes", 70],
    ["Concentration + 2 rounds", "rounds", 2],
    ["Concentration", "rounds", undefined],
    ["See text", "rounds", undefined],
    ["One usage per two levels", "rounds", undefined],
    ["1d4+1 rounds", "rounds", undefined],
    ["1d4 rounds or 1 round; see text", "rounds", undefined],
    ["4d12 hours; see text", "hours", undefined],
    ["10min/lvl", "ten-minutes", 700],
    ["rounds / CL", "rounds", 7],
    ["1 hr per 2 levels", "hours", 1800],
    ["1.5 hours", "hours", 900],
    ["a week", "days", 100_800],
  ])("%s is in %s and lasts %s rounds at level 7", (text, band, rounds) => {
    const duration = parseDuration(text);
    expect(duration).toMatchObject({ text, kind: "lasting", band });
    expect(duration.rounds && scale(duration.rounds, 7)).toBe(rounds);
  });

  test("the start of the line gives its kind, and neither kind has a length", () => {
    const text = "Permanent until triggered, then 1 round/level";
    expect(parseDuration(text)).toEqual({ text, kind: "permanent", band: "days", dismissible: false });
    expect(parseDuration("Instantaneous/1 hour").kind).toBe("instantaneous");
    expect(parseDuration("Instantaneous/1 hour").rounds).toBeUndefined();
    expect(parseDuration("Concentration (up to 1 round/level) or instantaneous").kind).toBe("lasting");
  });

  test("(D) counts anywhere in the line", () => {
    expect(parseDuration("One day/level (D) or until discharged").dismissible).toBe(true);
    expect(parseDuration("1d4 rounds").dismissible).toBe(false);
  });

  test("any count of any unit comes back in rounds", () => {
    const unit = fc.constantFrom(["round", 1], ["min.", 10], ["Minutes", 10], ["hours", 600], ["day", 14_400]);
    const property = fc.property(fc.integer({ min: 1, max: 999 }), unit, fc.boolean(), (count, [word, size], grows) => {
      const { rounds } = parseDuration(`${count} ${word}${grows ? "/level" : ""}`);
      expect(scale(rounds!, 3)).toBe(count * size * (grows ? 3 : 1));
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  ["1 standard action", "standard", 1],
  ["1 standard action or 1 minute", "standard", 1],
  ["1 free action", "immediate", 1],
  ["1 round", "full", 1],
  ["Full-round action", "full", 1],
  ["3 full rounds", "full", 3],
  ["At least 10 minutes; see text", "full", 100],
  ["1 minute/lb. created", "full", 10],
  ["24 hours", "full", 14_400],
])("T4: a casting time of %s", (text, action, rounds) => {
  expect(parseCastingTime(text)).toEqual({ text, action, rounds });
});

test.each([
  ["None", {}],
  ["See text", {}],
  ["Reflex half", { save: "ref" }],
  ["fort neg", { save: "fort", negates: true }],
  ["Fortitude negates, Will partial; see text", { save: "fort", negates: true }],
  ["Will negates (harmless, object)", { save: "will", negates: true, harmless: true }],
  ["Will half (harmless) or Will half; see text", { save: "will", harmless: true }],
  ["Will disbelief (if interacted with), then Fortitude partial", {}],
  ["None or Will negates; see text", {}],
])("a saving throw of %s", (text, defence) => {
  expect(parseDefence(text)).toEqual({ text, ...defence });
});

test("a level line names classes and domains", () => {
  expect(parseLevels("Brd 2, Sor/Wiz 3; Fire 4, Moon domain 1, witch: 5")).toEqual({
    levels: { bard: 2, sorcerer: 3, wizard: 3, witch: 5 },
    domains: { fire: 4, moon: 1 },
  });
});

test("any line parses to plain data", () => {
  const word = fc.oneof(fc.string(), fc.constantFrom("0", "1", "1d4", "round", "/level", "per", "+", "hour", "Will"));
  const property = fc.property(fc.array(word), (words) => {
    const line = words.join(" ");
    const parsed = [parseDuration(line), parseCastingTime(line), parseDefence(line)];
    expect(JSON.parse(JSON.stringify(parsed))).toEqual(parsed);
    expect(parseCastingTime(line).rounds).toBeGreaterThanOrEqual(1);
  });
  fc.assert(property, { seed: 2 });
});
