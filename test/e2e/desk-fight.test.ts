import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { sit, until } from "../server/party.js";
import { expectAccessible, phone, television } from "../support/page.js";
import { labelled, logRow, openDesk, openTab, submit } from "./desk-hands.js";
import { fightOfFourteen, party } from "./fourteen.js";
import { button, dialog, markup, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

const rows = (page: Page) => page.getByRole("list", { name: "Initiative order" }).getByRole("listitem");

test("fourteen fit a laptop, the dead fold away, and several are dealt with at once", async () => {
  const { gm, links } = await fightOfFourteen(server());
  await play(
    gm,
    ...["Shaken", "Prone", "Sickened"].map((name) => ({
      type: "condition.add" as const,
      name,
      targets: party,
      rounds: 5,
    })),
  );
  const page = await openDesk(links.gm);
  await until(async () => expect(await rows(page).count()).toBe(14));
  const last = (await rows(page).last().boundingBox())!;
  expect(last.y + last.height).toBeLessThan(756);
  expect(await rows(page).last().innerText()).toMatch(/Barghest\s+33\/33.*AC 18\s+Hidden/s);
  await expectAccessible(page);

  await labelled(page, "Select Goblin 1").click();
  await labelled(page, "Select Goblin 3").click({ modifiers: ["Shift"] });
  const selection = page.getByRole("group", { name: "The selected" });
  const goblins = () => [1, 2, 3, 4].map((number) => gm.view.characters[`goblin-${number}`]);
  await button(selection, "Hide").click();
  await until(() => expect(goblins().map((one) => one?.visibility)).toEqual(["hidden", "hidden", "hidden", "masked"]));
  await button(selection, "Condition").click();
  await button(dialog(page), "Dazzled").click();
  await until(() => expect(goblins().map((one) => one?.conditions.length)).toEqual([1, 1, 1, 0]));
  for (const [deed, amount, hp] of [
    ["Damage", "3", 2],
    ["Heal", "2", 4],
    ["Damage", "30", -26],
  ] as const) {
    await button(selection, deed).click();
    await page.locator("input:focus").fill(amount);
    await submit(page);
    await until(() => expect(goblins().map((one) => one?.hp)).toEqual([hp, hp, hp, 5]));
  }
  await page.getByText("Dead (3): Goblin 1, Goblin 2, Goblin 3").waitFor();
  expect(await rows(page).count()).toBe(11);
  await expectAccessible(page);

  await play(gm, { type: "knockout", target: "hound" });
  await page.getByText(/^It cannot act/).waitFor();
  await button(page, "Out of the fight").click();
  await page.getByText("Not in this fight (1): Hellhound").waitFor();

  await play(gm, { type: "encounter.end" }, { type: "character.edit", id: "barghest", inReserve: true });
  await button(page, "Start an encounter").click();
  await submit(page);
  await until(() => expect(gm.view.encounter?.order).toHaveLength(10));
  await page.getByText("Not in this fight (1): Barghest").waitFor();
  await button(selection, "Remove").click();
  await button(dialog(page), "Remove").click();
  await until(() => expect(goblins().map(Boolean)).toEqual([false, false, false, true]));
  await page.setViewportSize(television);
  await expectAccessible(page);
});

test("the focus stays close by when the condition or the row that had it goes", async () => {
  const { gm, links } = await fightOfFourteen(server());
  await play(gm, { type: "condition.add", name: "Shaken", targets: ["wren"] });
  const page = await openDesk(links.gm);
  await button(page, "Shaken on Wren").click();
  await button(dialog(page), "End it").click();
  await rows(page).filter({ hasText: "Wren" }).locator(".fight-burdens:focus").waitFor({ state: "attached" });
  await page.keyboard.press("Tab");
  await button(page, "Add a condition to Wren").and(page.locator(":focus")).waitFor();

  await labelled(page, "Amount for Goblin 2").fill("30");
  await page.keyboard.press("Enter");
  await page.getByText("Dead (1): Goblin 2").waitFor();
  await page.locator(".fight-present:focus").waitFor();
});

test("a hidden caster's spell is marked as a secret until the caster is seen", async () => {
  const { gm, links } = await sampleTable(server());
  await play(
    gm,
    { type: "character.edit", id: "ysolde", visibility: "hidden" },
    { type: "cast", by: "ysolde", spell: "Mage Armor", targets: ["wren"] },
  );
  const page = await openDesk(links.gm);
  await button(page, /^Mage Armor on Wren/).click();
  await dialog(page).getByText("Players do not see its name").waitFor();
  await play(gm, { type: "character.edit", id: "ysolde", visibility: "masked" });
  await dialog(page).getByText("Players do not see its name").waitFor({ state: "detached" });
});

test("the log is grouped by round and turn, and says who came and what changed", async () => {
  const { gm, links } = await sampleTable(server());
  await play(
    gm,
    { type: "encounter.start", order: ["ysolde", "torvald"] },
    { type: "damage", target: "torvald", amount: 3, kind: "nonlethal" },
    { type: "turn.end" },
    { type: "turn.end" },
    { type: "encounter.join", id: "wren" },
    { type: "encounter.leave", id: "torvald" },
    {
      type: "character.edit",
      id: "ysolde",
      classes: [{ ...gm.view.characters.ysolde!.classes![0]!, level: 7 }],
    } as any,
  );
  const page = await openDesk(links.gm);
  await logRow(page, 5).waitFor();
  const strips = await page.getByRole("list", { name: "Log, newest first" }).getByRole("listitem").allTextContents();
  expect(strips.slice(0, 10).map((text) => text.replace(/^\d*\s*/, ""))).toEqual([
    "Round 2",
    "Ysolde's turn",
    expect.stringMatching(/^Ysolde's sheet changes: Wizard 6 to 7\./),
    expect.stringMatching(/^Torvald leaves the fight\./),
    expect.stringMatching(/^Wren joins the fight\./),
    "Round 1",
    "Torvald's turn",
    "Ysolde's turn",
    "Torvald takes 3 nonlethal damage.",
    expect.stringMatching(/^An encounter begins/),
  ]);
  await logRow(page, 7).click();
  await page.getByRole("dialog", { name: "Entry 7" }).waitFor();
  await page.keyboard.press("Escape");

  await play(gm, { type: "encounter.end" }, { type: "session.close", summary: "They lived." });
  await openTab(page, "Links");
  await page.reload();
  await button(page, "To the table").click();
  await page.getByRole("heading", { name: "Seats" }).waitFor();
  await page.keyboard.press("f");
  await page.locator("[type=search]:focus").fill("nonlethal");
  await until(async () => expect(await page.locator(".log-seq").allTextContents()).toEqual(["6"]));
  await button(page, "Last session's recap").click();
  await dialog(page).getByText("They lived.").waitFor();
});

test("an encounter with a changed monster is prepared, carried to another table, fought and cleared away", async () => {
  const first = await sampleTable(server());
  const page = await openDesk(first.links.gm);
  await openTab(page, "Encounters");
  await labelled(page, "Creature type").selectOption("giant");
  await labelled(page, "Least challenge rating").selectOption("5");
  await labelled(page, "Greatest challenge rating").selectOption("5");
  const found = page.getByRole("list", { name: "Monsters found" });
  await until(async () =>
    expect(await found.getByRole("button").allInnerTexts()).toEqual(
      expect.arrayContaining([expect.stringMatching(/^Troll\s+CR 5/)]),
    ),
  );
  expect(await found.innerText()).not.toMatch(/CR [^5]/);
  await labelled(page, "Find a monster").fill("troll");
  await button(page, "Change Troll").click();
  await labelled(dialog(page), "Hit points").fill("80");
  await submit(page);
  await page.getByRole("region", { name: "Stat block" }).getByText("80 (6d8 + 53)").waitFor();
  await labelled(page, "Name of the encounter").fill(markup);
  await labelled(page, "Find a monster").fill("2 trolls");
  await page.keyboard.press("Enter");
  await page.getByText("Encounter level 7").waitFor();
  await expectAccessible(page);
  await page.reload();
  await labelled(page, "Find a monster").press("Enter");
  await button(page, `Encounter level of ${markup}: 7`).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save all to a file").click()]);
  const buffer = await readFile(await download.path());

  const { gm, links } = await sampleTable(server());
  const watcher = await sit(await gm.invite("ysolde"));
  const desk = await openDesk(links.gm);
  await openTab(desk, "Encounters");
  const load = (contents: Buffer) =>
    labelled(desk, "Load a file").setInputFiles({ name: "a.jsonl", mimeType: "text/plain", buffer: contents });
  await load(Buffer.from('{"type":"rest","hours":8}'));
  await desk.getByText(/^Line 1 of this file is no encounter/).waitFor();
  await load(buffer);
  await desk.getByText("Loaded 1 encounter.").waitFor();
  expect(JSON.stringify([watcher.view, await watcher.log()])).not.toMatch(/troll|onerror/i);
  await button(desk, `Fight ${markup}`).click();
  await until(async () => expect(await rows(desk).count()).toBe(6));
  await until(() => expect(gm.view.characters["troll-2"]?.maxHp).toBe(80));
  await button(desk, `End and clear away ${markup}`).click();
  await until(() => expect([Object.keys(gm.view.characters), gm.view.encounter]).toEqual([party, null]));
  await expectAccessible(desk);
}, 120_000);

test("on a touch screen everything at the desk is as big as a finger", async () => {
  const { gm, links } = await fightOfFourteen(server());
  await play(
    gm,
    { type: "condition.add", name: "Shaken", targets: ["hound"], rounds: 2 },
    { type: "damage", target: "goblin-1", amount: 50 },
  );
  const page = await openDesk(links.gm, { ...phone, touch: true });
  async function expectFingerSized(within: string) {
    const small = await page
      .locator(`${within} :is(button, summary, select, input, a):visible`)
      .evaluateAll((controls) =>
        controls.flatMap((control) => {
          const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
          return Math.min(width, height) < 43.5
            ? `${Math.round(width)}x${Math.round(height)} ${control.outerHTML.slice(0, 120)}`
            : [];
        }),
      );
    expect(small).toEqual([]);
    await expectAccessible(page);
  }
  await labelled(page, "Select Wren").check();
  await expectFingerSized("main");
  for (const opener of [/^Bite/, "Add a condition to Wren", "Ogre 1's sheet", "Add a monster"]) {
    await button(page, opener).click();
    await dialog(page).getByRole("button").nth(2).waitFor();
    await expectFingerSized("dialog");
    await button(dialog(page), "Close").click();
  }
}, 120_000);
