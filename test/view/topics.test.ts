import { expect, test } from "vitest";
import { topics } from "../../shared/core/command.js";
import { kindsIn } from "../../shared/view/story/topics.js";
import { tableAfter } from "../support/table.js";

test("each entry is found under the topic that its command declares, and no other", async () => {
  const table = await tableAfter(
    { type: "character.add", id: "ogre", name: "Ogre", system: "none", hp: 29 },
    { type: "damage", target: "ogre", amount: 3 },
    { type: "save", target: "ogre", save: "will", dc: 10 },
    { type: "note", text: "It growls." },
    { type: "wait", rounds: 1 },
    { type: "strike", seq: 5 },
  );
  const found = {};
  for (const topic of topics)
    for (const { seq } of (await table.ask({ type: "log", kind: kindsIn(topic) })).entries)
      found[seq] = [...(found[seq] ?? []), topic];
  expect(found).toEqual({ 1: ["Sheets"], 2: ["Harm"], 3: ["Checks"], 4: ["Notes"], 5: ["Time"], 6: ["Rulings"] });
  expect(kindsIn("Upkeep")).toEqual(expect.arrayContaining(["dismiss", "overtap", "sustain"]));
});
