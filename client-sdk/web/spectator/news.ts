import { kindsIn } from "../../../shared/view/story/topics.js";
import type { StoryEntry } from "../../index.js";
import { asRuled, isVoid } from "../session/standing.js";

const paperwork = [...kindsIn("Homebrew"), "flag.resolve"];

/** What an entry adds to the story, without its bookkeeping or whose turn it is, which the stage shows. */
export function newsIn(entry: StoryEntry): string | undefined {
  const { command, lines, text } = asRuled(entry);
  const isEdit = command.type === "character.edit" && command.visibility === undefined;
  if (isVoid(entry) || isEdit || paperwork.includes(command.type)) return undefined;
  if (entry.target !== undefined) return text;
  const told = lines.filter(({ minor }) => !minor);
  const news = told.filter(({ begins }) => begins?.kind !== "turn" && begins?.kind !== "round");
  if (news.length === 0) return undefined;
  return news.length === told.length ? text : news.map((line) => line.text).join(" ");
}
