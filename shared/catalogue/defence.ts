import type { Save } from "../core/abilities.js";
import type { Defence } from "../core/spell.js";

/**
 * Reads a saving throw line. Only its first clause is about the target at the cast: what follows
 * ("None or Will negates", "Will negates or Will disbelief") is for objects, onlookers and later rounds.
 */
export function parseDefence(text: string): Defence {
  const [clause = ""] = text.toLowerCase().split(/;|\b(?:or|and|then)\b|,(?= ?(?:fort|ref|will))/, 1);
  const save = /\b(fort|ref|will)(?:itude|lex)?\b/.exec(clause)?.[1] as Save | undefined;
  if (!save || clause.includes("disbelie")) return { text };
  return {
    text,
    save,
    ...(clause.includes("harmless") && { harmless: true }),
    ...(!/half|halve|partial|1\/2|½/.test(clause) && { negates: true }),
  };
}
