import type { Page } from "playwright-core";
import type { TestServer } from "../support/server.js";
import { labelled, openTab } from "./desk-hands.js";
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

/** Five encounters for a party of level 7, as they are typed. */
export const adventure = {
  "The bridge": ["troll", "2 ogres"],
  Kennels: ["4 hell hounds"],
  Crypt: ["mummy", "3 ghouls", "shadow"],
  Guardroom: ["hill giant", "6 goblins"],
  Lair: ["young red dragon"],
};

export async function prepareAdventure(page: Page): Promise<void> {
  await openTab(page, "Encounters");
  await labelled(page, "Name of the encounter").click();
  for (const [name, groups] of Object.entries(adventure)) {
    await page.keyboard.type(`${name}\n`);
    for (const group of groups) {
      await page.keyboard.type(`${group}\n`);
      await page.waitForFunction(() => (document.activeElement as HTMLInputElement).value === "");
    }
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.activeElement?.matches("[required]:placeholder-shown"));
  }
}
