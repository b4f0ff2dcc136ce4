import type { TestServer } from "../support/server.js";
import { play, sampleTable } from "./seats.js";

export const party = ["ysolde", "brannoc", "wren", "torvald"];

/** The sample party against ten monsters. The hell hound is up. */
export async function fightOfFourteen(server: TestServer) {
  const { gm, links } = await sampleTable(server);
  await play(
    gm,
    { type: "monster.add", monster: "Hell Hound", id: "hound" },
    { type: "monster.add", monster: "Ogre", id: "ogre", count: 3 },
    { type: "monster.add", monster: "Goblin", id: "goblin", count: 5 },
    { type: "monster.add", monster: "Barghest", id: "barghest", visibility: "hidden" },
  );
  const rest = Object.keys(gm.view.characters).filter((id) => id !== "hound");
  const initiative = Object.fromEntries(["hound", ...rest].map((id, place) => [id, 22 - place]));
  await play(gm, { type: "encounter.start", initiative });
  return { gm, links };
}
