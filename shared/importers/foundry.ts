import type * as z from "zod/mini";
import { isRefusal, type Refusal, refuse } from "../core/refusal.js";
import { quoted, schoolNamed, some } from "../core/review.js";
import { count } from "../core/words.js";
import { castingClass, type Found, type FoundClass, itemsOf } from "./found.js";
import { type Actor, type ActorFile, actorShape, fileShape, type Item, itemShape } from "./foundry-shape.js";

const itemTypes = new Set(["class", "race", "feat", "spell"]);

function checked<Shape extends z.ZodMiniType>(shape: Shape, value: unknown, place: string): z.infer<Shape> | Refusal {
  const result = shape.safeParse(value);
  if (result.success) return result.data;
  const path = [place, ...(result.error.issues[0]?.path ?? [])].filter((step) => step !== "").join(".");
  return refuse(
    "invalid",
    `This is not a Foundry D35E actor: ${path || "its content"} is missing or of the wrong kind.`,
  );
}

function fileOf(text: string): ActorFile | Refusal {
  try {
    return checked(fileShape, JSON.parse(text), "");
  } catch (error) {
    if (/^\{.*\}\r?\n\{/.test(text)) {
      return refuse("invalid", "This is a Foundry pack, with an actor on each line. Export one actor to a file.");
    }
    return refuse("invalid", `The file is not valid JSON: ${(error as Error).message}`);
  }
}

function itemsIn(file: ActorFile): Item[] | Refusal {
  const items: Item[] = [];
  for (const [index, item] of (file.items ?? []).entries()) {
    if (typeof item === "string" || !itemTypes.has(item.type)) continue;
    const fields = checked(itemShape, item.system ?? item.data, `items.${index}`);
    if (isRefusal(fields)) return fields;
    items.push({ ...fields, name: item.name, type: item.type });
  }
  return items;
}

function classesOf(file: ActorFile, actor: Actor, items: readonly Item[], leftOut: string[]): FoundClass[] {
  const owned = items.filter((item) => item.type === "class" && item.classType !== "template");
  const classes =
    owned.length > 0
      ? owned.map(({ name, levels, customTag }) => ({ name, level: levels, tag: customTag || name }))
      : Object.entries(actor.classes ?? {}).map(([tag, { name, level }]) => ({ name, level, tag }));
  const books = new Map(
    Object.values(actor.attributes.spells?.spellbooks ?? {})
      .reverse()
      .map((book) => [book.class?.toLowerCase(), book]),
  );
  return classes.map(({ name, level = 0, tag }) => {
    // The book's own total is often stale, so its parts are added up.
    const book = books.get(tag.toLowerCase()) ?? books.get(castingClass(name) ?? tag);
    const formula = String(book?.cl?.formula ?? "");
    const extra = Number(formula);
    if (!Number.isInteger(extra)) leftOut.push(`The caster level formula ${quoted(formula)} of ${name}.`);
    const base = file.type === "npc" ? (book?.cl?.base ?? 0) : 0;
    return { name, level, advanced: (book?.bonusPrestigeCl ?? 0) + base + (Number.isInteger(extra) ? extra : 0) };
  });
}

/** Specialties and domains are both feats that name a specialization. */
function specialisations(items: readonly Item[]): Pick<Found, "specialty" | "prohibited" | "domains"> {
  const isDomain = (item: Item): boolean =>
    item.spellSpecialization?.isDomain === true || (Boolean(item.spellSpecializationName) && /domain/i.test(item.name));
  const schooling = items.filter((item) => !isDomain(item));
  return {
    specialty: schooling.flatMap((item) => itemsOf(item.spellSpecializationName)).find(schoolNamed),
    prohibited: schooling.flatMap((item) => itemsOf(item.spellSpecializationForbiddenNames)),
    domains: items.filter(isDomain).map((item) => item.name.replace(/\bdomain\b|[:()*]/gi, "").trim()),
  };
}

export function readFoundry(text: string): Found | Refusal {
  const file = fileOf(text);
  if (isRefusal(file)) return file;
  // Packs made before a migration keep `data` whatever their version, so the key decides.
  const key = file.system === undefined ? "data" : "system";
  const actor = checked(actorShape, file[key], key);
  if (isRefusal(actor)) return actor;
  const items = itemsIn(file);
  if (isRefusal(items)) return items;

  const { str, dex, con, int, wis, cha } = actor.abilities;
  const { hp, savingThrows, init, creatureType } = actor.attributes;
  const spells = items.filter((item) => item.type === "spell");
  const innate = spells.filter((spell) => spell.spellbook === "spelllike").map((spell) => spell.name);
  const absent = (file.items ?? []).filter((item) => typeof item === "string").length;
  const leftOut: string[] = [];
  if (absent > 0) leftOut.push(`${count(absent, "item")}, any spells among them: the file holds only their ids.`);
  if (innate.length > 0) leftOut.push(`Spell-like abilities: ${some(innate)}.`);
  if ((hp.value ?? hp.max) !== hp.max || hp.temp) leftOut.push("Wounds and temporary hit points: it arrives unhurt.");
  const kinds = creatureType ? [creatureType] : items.map((item) => item.type === "race" && item.creatureType);
  return {
    format: "a Foundry D35E actor",
    name: file.name,
    abilities: {
      str: str.total,
      dex: dex.total,
      con: con.total || null,
      int: int.total,
      wis: wis.total,
      cha: cha.total,
    },
    hp: hp.max,
    classes: classesOf(file, actor, items, leftOut),
    ...specialisations(items.filter((item) => item.type === "feat")),
    spells: spells.filter((spell) => spell.spellbook !== "spelllike").map((spell) => spell.name),
    saves: { fort: savingThrows.fort.total, ref: savingThrows.ref.total, will: savingThrows.will.total },
    concentration: actor.skills?.coc?.mod,
    initiative: init?.total,
    undead: kinds.includes("undead"),
    guessed: [],
    leftOut,
  };
}
