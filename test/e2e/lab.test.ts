import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { runJob } from "../../client-sdk/index.js";
import { sit } from "../server/party.js";
import { expectAccessible } from "../support/page.js";
import { labelled, openDesk, openTab } from "./desk-hands.js";
import { button, dialog, markup, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

const glow = { name: "Glow", school: "Evocation", levels: { wizard: 1 } } as const;
const file = (name: string, contents: unknown) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(contents)),
});
const pick = (page: Page, group: string, name: string) =>
  page.getByRole("group", { name: group, exact: true }).getByText(name, { exact: true }).click();
const cells = (page: Page, name: string) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");

async function labOf(link: string, bench: string): Promise<Page> {
  const page = await openDesk(link);
  await openTab(page, "Lab");
  await pick(page, "What to measure", bench);
  return page;
}

test("a rule pack is saved at one table, reviewed at another, and loaded as one entry", async () => {
  const [theirs, ours] = [await sampleTable(server()), await sampleTable(server())];
  await play(
    theirs.gm,
    { type: "table.rules", rules: { tapPerLevel: 2 } },
    { type: "spell.define", spells: [glow, { name: "Fireball", range: "Touch" }, { name: "Haste", range: "Touch" }] },
    { type: "monster.define", monsters: [{ name: markup, hp: 9 }] },
  );
  await play(ours.gm, { type: "spell.define", spells: [{ name: "Haste", levels: { wizard: 5 } }] });
  const saving = await openDesk(theirs.links.gm);
  await openTab(saving, "Homebrew");
  const [download] = await Promise.all([saving.waitForEvent("download"), button(saving, "Save rule pack").click()]);
  const saved = JSON.parse(await readFile(await download.path(), "utf8"));

  const page = await openDesk(ours.links.gm);
  await openTab(page, "Homebrew");
  const { seq } = ours.gm.view;
  await labelled(page, "Load rule pack").setInputFiles(file("later.json", { ...saved, version: 9 }));
  await page
    .getByText(/later.json cannot be read. This rule pack is of version 9/)
    .first()
    .waitFor();
  await labelled(page, "Load rule pack").setInputFiles(file("friday.json", saved));
  for (const line of [
    "Tap per level: 1 → 2",
    "Adds Glow",
    "Replaces the standard Fireball",
    "Replaces this table's Haste",
    `Adds ${markup}`,
  ])
    await dialog(page).getByText(line).waitFor();
  await expectAccessible(page);
  await button(dialog(page), "Load").click();
  await expect.poll(() => ours.gm.view.seq).toBe(seq + 1);
  expect(ours.gm.sight.book).toEqual(theirs.gm.sight.book);

  await play(ours.gm, { type: "cast", by: "ysolde", spell: "Mage Armor", targets: ["ysolde"] });
  await openTab(page, "Replay");
  await button(page, "What if").click();
  const dearer = { ...saved, name: "Dear armor", spells: [{ name: "Mage Armor", levels: { wizard: 9 } }] };
  await labelled(page, "Rule pack: File").setInputFiles(file("dear.json", dearer));
  await dialog(page).getByRole("option", { name: "Dear armor" }).waitFor({ state: "attached" });
  await button(page, "Compare").click();
  await page.getByRole("heading", { name: /with 1 cast among them/ }).waitFor();
});

test("economy and odds show the lab's figures under the table's rules", async () => {
  const { gm, links } = await sampleTable(server());
  const pack = { rules: { tapPerLevel: 2 } };
  await play(gm, { type: "pack.load", ...pack });
  const page = await labOf(links.gm, "Economy");
  const [row] = await runJob(links.gm, { kind: "economy", class: "wizard", level: 6, pack });
  await page.getByRole("img", { name: /^Casting its highest spells/ }).waitFor();
  expect((await cells(page, "6").allTextContents()).slice(0, 2)).toEqual([`${row!.pool}`, `${row!.tap}`]);
  await expectAccessible(page);
  await labelled(page, "Class").selectOption("scholar");
  await page.getByRole("columnheader", { name: "Subconscious" }).waitFor();

  await pick(page, "What to measure", "Odds");
  await pick(page, "Magic", "Mindspace");
  await pick(page, "Test", "Opposed");
  const odds = await runJob(links.gm, {
    kind: "odds",
    system: "mindspace",
    level: 7,
    pack: { rules: { resist: "opposed" } },
  });
  await page.getByRole("img", { name: /^At caster level 7/ }).waitFor();
  expect(await cells(page, "7").allTextContents()).toEqual(
    odds.map(({ takesHold }) => `${Math.round(100 * takesHold.will)}`),
  );
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});

test("the table's party plays its prepared encounter under two rule sets, and a day opens in the replay", async () => {
  const { gm, links } = await sampleTable(server());
  await play(
    gm,
    { type: "monster.define", monsters: [{ name: "Gloomwing", like: "Ogre" }] },
    { type: "encounter.prepare", name: "Ambush", monsters: [{ monster: "Gloomwing", count: 3 }] },
    { type: "table.rules", rules: { tapPerLevel: 0.25, costs: Array(10).fill(1000) } },
  );
  const { seq } = gm.view;
  const page = await labOf(links.gm, "Simulated days");
  await pick(page, "Party", "This table's");
  await pick(page, "Encounters", "Prepared");
  await button(page, "Play the days").click();
  await page.getByText("Choose at least one prepared encounter.").waitFor();
  await pick(page, "The day's fights", "Ambush");
  await pick(page, "Compare with", "Other rules");
  await labelled(page, "Days").fill("5");
  await button(page, "Play the days").click();
  await page.getByRole("columnheader", { name: "Difference" }).waitFor();
  const [, , difference] = await cells(page, "Share of the damage and healing: Ysolde").allTextContents();
  // At this table she can pay for no spell.
  expect(difference).toMatch(/^\+[\d.]+ ± [\d.]+ \*$/);
  await expectAccessible(page);

  await button(page, "Open as a table").click();
  const href = (await page.getByRole("link", { name: "Open its replay in a new tab" }).getAttribute("href"))!;
  const day = await sit(href);
  expect(day.sight.book.rules).toMatchObject({ tapPerLevel: 0.25 });
  expect((await day.ask({ type: "outline" })).encounters).toHaveLength(1);
  await (await openDesk(href)).getByRole("heading", { name: `Entry ${day.view.seq}`, exact: true }).waitFor();
  expect(gm.view.seq).toBe(seq);
});

test("a long study ends with a reload or with Cancel, and a sweep is charted", async () => {
  const page = await labOf((await sampleTable(server())).links.gm, "Simulated days");
  async function begin() {
    await labelled(page, "Party level").selectOption("2");
    await labelled(page, "Fights a day").selectOption("1");
    await labelled(page, "Days").fill("50000");
    await button(page, "Play the days").click();
    await page.getByText(/^Day \d+ of 50000/).waitFor();
  }
  await begin();
  await page.reload();
  await pick(page, "What to measure", "Simulated days");
  await begin();
  await button(page, "Cancel").click();
  await pick(page, "Compare with", "A sweep");
  await labelled(page, "House rule").selectOption("tapPerLevel");
  await labelled(page, "Days").fill("4");
  await button(page, "Play the days").click();
  await labelled(page, "Figure to chart").selectOption("Rounds a fight");
  await page.getByRole("img", { name: /^Rounds a fight: .* between \d/ }).waitFor();
  expect(await page.getByRole("columnheader").allTextContents()).toEqual(["Tap per level", "0.5", "1", "2"]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});
