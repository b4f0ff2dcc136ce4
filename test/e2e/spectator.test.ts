import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Command, playSampleEvening } from "../../client-sdk/index.js";
import { expectAccessible, expectAnnounced, openPage, phone, television } from "../support/page.js";
import { fightOfFourteen } from "./fourteen.js";
import { button, markup, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

test("the television follows the story and its rulings, and keeps the GM's secrets", async () => {
  const { gm, links } = await sampleTable(server(), markup);
  const page = await openPage(links.spectator, television);
  const story = page.getByRole("region", { name: "The story" });
  await play(
    gm,
    { type: "character.add", id: "imp", name: markup, system: "none", hp: 777, visibility: "masked" },
    { type: "character.add", id: "spy", name: "Quillon", system: "none", hp: 9, visibility: "hidden" },
    { type: "encounter.start", order: ["ysolde", "spy", "imp"] },
    { type: "damage", target: "torvald", amount: 11 },
  );
  await story.getByText("11 damage").waitFor();
  await page.getByRole("heading", { name: "Ysolde's turn" }).waitFor();
  await page.getByText("45 of 56").waitFor();
  await play(gm, { type: "strike", seq: gm.view.seq, reason: "It missed", announce: true });
  await expectAnnounced(page, "It missed");
  await story.getByText("11 damage").waitFor({ state: "detached" });
  await page.getByText("56 of 56").waitFor();

  await page.getByRole("heading", { name: markup, level: 3 }).waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/Quillon|777/);
  expect(await page.locator("img, main button").count()).toBe(0);
  await expectAccessible(page);
  await page.setViewportSize(phone);
  await expectAccessible(page);
});

test("a crowd of thirty is shown a page at a time, turning to whoever acts", async () => {
  const { gm, links } = await sampleTable(server());
  await play(gm, { type: "character.duplicate", id: "ysolde", count: 26 });
  const order = Object.keys(gm.view.characters);
  await play(gm, { type: "encounter.start", order });
  const page = await openPage(links.spectator, television);
  await page.getByText("Page 1 of 2").waitFor();
  const bottoms = await page
    .locator(".character-card")
    .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().bottom));
  expect(Math.max(...bottoms)).toBeLessThan(television.height);
  for (const _ of order.slice(1)) await play(gm, { type: "turn.end" });
  await page.locator(".acting").getByText(gm.view.characters[order.at(-1)!]!.name).waitFor();
});

test("between sessions it shows the recap, and replays the last encounter by itself", async () => {
  const { gm, links } = await sampleTable(server());
  await playSampleEvening(gm);
  const page = await openPage(links.spectator, television);
  await page.getByText("An ambush under Gallows Hill.").first().waitFor();
  await expectAccessible(page);
  await button(page, "Replay the story").focus();
  await page.keyboard.press("Enter");
  await page.getByText("Surprise round", { exact: true }).waitFor();
  await page.getByText("Dice, please").waitFor();
  await button(page, "Pause").click();
  expect(await page.content()).not.toContain("Vexmoor");
  await expectAccessible(page);
  await page.getByRole("slider").press("End");
  await page.getByRole("heading", { name: "Session 2" }).waitFor();
  await button(page, "Play").click();
  await page.getByRole("heading", { name: "Last time" }).waitFor();
});

test("the overlay has no background and no controls, and outlives a restart", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openPage(links.spectator.replace("#", "?overlay#"), television);
  await page.getByRole("heading", { name: "Ysolde" }).waitFor();
  await expect
    .poll(() => page.evaluate(() => getComputedStyle(document.body).backgroundColor))
    .toBe("rgba(0, 0, 0, 0)");
  expect(await page.getByRole("button").count()).toBe(0);
  await server().kill();
  await page.getByText("Reconnecting").waitFor();
  await server().restart();
  await play(gm, { type: "note", text: "The bell rings again." });
  await page.getByRole("region", { name: "The story" }).getByText("The bell rings again.").waitFor();
  await expectAccessible(page);
});

test("the television forgets a foe who is hidden again, and has no words for a hidden turn", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openPage(links.spectator, television);
  const story = page.getByRole("region", { name: "The story" });
  const veil = (visibility: string) => ({ type: "character.edit", id: "spy", visibility }) as Command;
  await play(gm, { type: "character.add", id: "spy", name: "Quillon", system: "none", hp: 9, visibility: "masked" });
  await story.getByText("Quillon joins").waitFor();
  await play(gm, veil("hidden"));
  await expect.poll(() => page.content()).not.toContain("Quillon");
  await play(gm, veil("open"));
  await story.getByText("Quillon is now in plain view").waitFor();
  await play(gm, { type: "undo" });
  await story.getByText("The GM undoes").waitFor();
  await expect.poll(() => page.content()).not.toContain("Quillon");

  await play(gm, { type: "encounter.start", order: ["spy", "ysolde", "torvald"] });
  await page.getByRole("heading", { name: "Ysolde's turn" }).waitFor();
  const whileHidden = await page.locator(".stage-moment").innerHTML();
  await play(gm, { type: "turn.end" }, { type: "note", text: "A draught." });
  await story.getByText("A draught").waitFor();
  expect(await page.locator(".stage-moment").innerHTML()).toBe(whileHidden);

  await play(gm, { type: "insert", before: gm.view.seq - 1, command: { type: "note", text: "A bell rings." } });
  await button(page, "Replay the story").click();
  await page.getByRole("slider").waitFor();
  await story.getByText("It is Ysolde's turn").waitFor();
  expect((await story.getByRole("listitem").allInnerTexts())[1]).toBe("Note: A bell rings.");
});

/** What reaches past the screen's edge, or out of its own card. */
function overflowing(page: Page) {
  return page.locator(".character-card, .stage-moment, .story > :first-child").evaluateAll((all) =>
    all.flatMap((one) => {
      const { left, top, right, bottom } = one.getBoundingClientRect();
      const out =
        left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || one.scrollWidth > one.clientWidth;
      return out
        ? [
            `${one.textContent?.slice(0, 20)} at ${[left, top, right, bottom]} of ${[innerWidth, innerHeight]}, ${one.scrollWidth} wide`,
          ]
        : [];
    }),
  );
}

test("a fight of fourteen fits one screen and the overlay, with wounds in words and no bookkeeping", async () => {
  const { gm, links } = await fightOfFourteen(server());
  await play(
    gm,
    { type: "character.edit", id: "barghest", visibility: "masked", name: "Grr".repeat(13), hp: 7919 },
    { type: "damage", target: "barghest", amount: 4321 },
    { type: "damage", target: "goblin-1", amount: 40 },
    ...["Shaken", "Sickened", "Prone", "Dazzled", "Entangled", "Fatigued"].map(
      (name): Command => ({ type: "condition.add", targets: ["ysolde", "ogre-2"], name }),
    ),
    { type: "note", text: "The roof groans. ".repeat(12) },
    { type: "character.edit", id: "torvald", concentration: 3 },
    { type: "table.rules", rules: { playerRolls: true } },
    { type: "turn.end" },
  );
  for (const link of [links.spectator, links.spectator.replace("#", "?overlay#")]) {
    const page = await openPage(link, television);
    await page.locator(".story > :first-child", { hasText: "The roof groans" }).waitFor();
    expect(await page.locator(".character-card").count()).toBe(14);
    await page.locator(".character-card", { hasText: "GrrGrr" }).getByText("Badly hurt").waitFor();
    await page.locator(".character-card", { hasText: "Goblin 1" }).getByText("Dead").waitFor();
    expect(await page.content()).not.toMatch(/7919|4321|3598|It is .*'s turn/);
    await expectAccessible(page);
    for (const size of [television, { width: 1366, height: 768 }, { width: 1280, height: 720 }]) {
      await page.setViewportSize(size);
      await expect.poll(() => overflowing(page)).toEqual([]);
    }
  }
});
