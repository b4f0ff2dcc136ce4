import type { Topic } from "../../core/command.js";
import { moveDeclarations } from "../../table/commands.js";

/** The `kind` of a log filter that finds a topic's entries. */
export function kindsIn(topic: Topic): string[] {
  if (topic === "Rulings") return ["ruling"];
  const types = moveDeclarations.filter((command) => command.topic === topic).map(({ type }) => type);
  // Harm comes of spells and turns too.
  return topic === "Harm" ? ["harm", ...types] : types;
}
