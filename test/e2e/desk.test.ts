import { expect, test } from "vitest";
import { forms } from "../../client-sdk/web/forms/specs/all.js";
import { sit, until } from "../server/party.js";
import { expectAccessible, expectAnnounced, openPage, phone } from "../support/page.js";
import { give, labelled, logRow, openDesk, openTab, submit } from "./desk-hands.js";
import { button, dialog, markup, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();
const order = ["ysolde", "brannoc", "wren", "torvald"];

test("an empty table leads to a caster, by keyboard alone, and a name with markup stays text", async () => {
  const { links } = await server().createTable("Friday");
  const gm = await sit(links.gm);
  const page = await openDesk(links.gm);
  await page.getByText("Who sits at this table?").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("a");
  await page.locator("input:focus").pressSequentially(markup);
  await page.keyboard.press("Tab");
  await page.keyboard.type("12\n");
  await page.getByRole("heading", { name: markup }).waitFor();
  await logRow(page, 1).filter({ hasText: markup }).waitFor();
  await until(() =>
    expect(Object.values(gm.view.characters)).toMatchObject([{ name: markup, hp: 12, system: "magicka" }]),
  );
  for (const tab of ["Replay", "Homebrew", "Links"]) {
    await openTab(page, tab);
    await page.getByRole("heading", { name: /^(Over time|Spells|Seats)$/ }).waitFor();
    expect(await page.locator("main img").count()).toBe(0);
    await expectAccessible(page);
  }
});

test("every command opens from All commands in an accessible form", async () => {
  const { gm, links } = await sampleTable(server());
  await play(gm, { type: "encounter.start", order });
  const page = await openDesk(links.gm);
  const checked = [
    "cast",
    "character.add",
    "encounter.start",
    "condition.add",
    "spell.define",
    "class.define",
    "table.rules",
  ];
  for (const [type, { title }] of Object.entries(forms)) {
    await page.keyboard.press("/");
    await button(dialog(page), title).click();
    await page.getByRole("dialog", { name: title }).locator("form").first().waitFor();
    if (checked.includes(type)) await expectAccessible(page);
    await page.keyboard.press("Escape");
    await dialog(page).waitFor({ state: "detached" });
  }
}, 180_000);

test("a fight is run by shortcuts, and the order moves by keys and by drag", async () => {
  const { gm, links } = await sampleTable(server());
  await play(gm, { type: "encounter.start", order });
  const page = await openDesk(links.gm);
  await page.keyboard.press("n");
  await expectAnnounced(page, "Brannoc's turn");
  await page.keyboard.press("z");
  await page.getByText(/^Undone: .*Brannoc's turn/).waitFor();
  await logRow(page, 6).filter({ hasText: "Undone" }).waitFor();
  await page.keyboard.press("Shift+Z");
  await until(() => expect(gm.view.encounter?.turn).toBe("brannoc"));

  const hp = gm.view.characters.torvald!.hp!;
  await labelled(page, "Amount for Torvald").pressSequentially("9\n2");
  await page.keyboard.press("Shift+Enter");
  await until(() => expect(gm.view.characters.torvald?.hp).toBe(hp - 7));

  await button(page, /^Move Ysolde/).press("ArrowDown");
  await button(page, "Move Ysolde, place 2 of 4").waitFor();
  await page.keyboard.press("ArrowDown");
  await button(page, "Move Ysolde, place 3 of 4").waitFor();
  await button(page, /^Move Torvald/).dragTo(button(page, /^Move Brannoc/));
  await until(() => expect(gm.view.encounter?.order).toEqual(["torvald", "brannoc", "wren", "ysolde"]));

  await page.keyboard.press("?");
  await expectAccessible(page);
  await labelled(page, "Use single-key shortcuts").uncheck();
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
  await page.keyboard.press("n");
  await button(page, "Next turn").click();
  await until(() => expect(gm.view.encounter?.turn).toBe("torvald"));
  await play(gm, { type: "note", text: "Only one turn went by." });
  expect(gm.view.encounter?.turn).toBe("torvald");
});

test("a refusal is shown in the form, which keeps what was typed", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm, phone);
  await button(page, "Torvald's sheet").click();

  await expectAccessible(page);
  await button(page, "Adjust a number").click();
  await labelled(page, "Set it to").fill("999");
  await labelled(page, "Reason").fill("A blessing");
  await page.keyboard.press("Enter");
  await dialog(page)
    .getByText(/Torvald has at most \d+ hit points/)
    .waitFor();
  await labelled(page, "Set it to").fill("1");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Adjust a number" }).waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await until(() => expect(gm.view.characters.torvald?.hp).toBe(1));
  for (const tab of ["Table", "Replay", "Homebrew", "Links"]) {
    await openTab(page, tab);
    await page.getByRole("heading", { name: /^(Log|Over time|Spells|Seats)$/ }).waitFor();
    await expectAccessible(page);
  }
});

test("a homebrew class casts a homebrew spell under a house rule", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await give(page, { type: "class.define", class: { name: "Witch", system: "magicka", poolPerLevel: 9 } }, gm);
  await give(page, { type: "table.rules", rules: { tapPerLevel: 2 } }, gm);
  await openTab(page, "Homebrew");
  await button(page, "New spell").click();
  await labelled(page, "Name").fill("Briar Lash");
  await labelled(page, "School").selectOption("Evocation");
  await labelled(page, "Witch").fill("1");
  await labelled(page, "Damages or heals").and(page.getByRole("checkbox")).check();
  await labelled(page, "Amount").fill("1d8");
  await expectAccessible(page);
  await submit(page);
  await labelled(page, "Only this table's").check();
  await button(page, "Briar Lash's cost: 3").waitFor();
  await openTab(page, "Table");
  await give(
    page,
    {
      type: "character.add",
      name: "Agnes",
      hp: 9,
      system: "magicka",
      classes: [{ class: "witch", level: 2 }],
      abilities: { int: 14 },
    },
    gm,
  );
  await give(page, { type: "cast", by: "agnes", spell: "Briar Lash", targets: ["torvald"], rolls: { damage: 8 } }, gm);
  await until(() => expect(gm.view.characters.torvald!.maxHp! - gm.view.characters.torvald!.hp!).toBe(8));
  expect(gm.view.characters.agnes?.magicka?.witch).toMatchObject({ maxPool: 18, tap: 4 });
});

test("a player is invited, builds a character, is seen through, and is unseated", async () => {
  const { gm, links } = await sampleTable(server());
  await play(gm, { type: "character.add", id: "imp", name: "Zzyzx", system: "none", hp: 7, visibility: "hidden" });
  const page = await openDesk(links.gm);
  await openTab(page, "Links");
  await button(page, "Someone else").click();
  await labelled(page, "Name").fill("Sam");
  await page.keyboard.press("Enter");
  const first = await labelled(page, "Link for Sam").and(page.getByRole("textbox")).inputValue();
  await button(page, "Done").click();
  const player = await openPage(first, phone);
  await page.getByRole("listitem").filter({ hasText: "Sam" }).getByText("Connected").waitFor();
  await button(player, "Build a character").click();
  await labelled(player, "Name").fill("Wren");
  await labelled(player, "Hit points").fill("6");
  await submit(player);
  await openTab(page, "Table");
  await page.getByText("Wren, proposed by Sam").waitFor();
  await expectAccessible(page);
  await button(page, "Accept Wren").click();
  await button(player, "Wren's hit points: 6").waitFor();

  await openTab(page, "Links");
  await button(page, "See as Sam").click();
  await dialog(page).getByRole("tab", { name: "Log" }).click();
  await logRow(page, 4).waitFor();
  expect(await logRow(page, 5).count()).toBe(0);
  expect(await dialog(page).innerHTML()).not.toContain("Zzyzx");
  await page.keyboard.press("Escape");

  await button(page, "New link for Sam").click();
  await button(page, "Make a new link").click();
  const second = await sit(await labelled(page, "Link for Sam").and(page.getByRole("textbox")).inputValue());
  await player.getByText("Disconnected").waitFor();
  await button(page, "Done").click();
  await button(page, "Revoke Sam").click();
  await button(dialog(page), "Revoke").click();
  await until(() => expect(second.status).toBe("ended"));
});

test("a long log draws only what is in view, holds still as entries arrive, and filters", async () => {
  const { gm, links } = await sampleTable(server());
  await Promise.all(Array.from({ length: 1200 }, (_, index) => gm.send({ type: "note", text: `Line ${index}.` })));
  const page = await openDesk(links.gm);
  const scroller = page.locator(".log-scroller");
  await logRow(page, 1204).waitFor();
  await scroller.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await logRow(page, 1).waitFor();
  expect(await scroller.getByRole("listitem").count()).toBeLessThan(40);

  await scroller.evaluate((element) => element.scrollTo(0, element.scrollHeight / 2));
  const place = await logRow(page, 600).boundingBox();
  await play(gm, { type: "damage", target: "wren", amount: 2 });
  await expectAnnounced(page, "Wren takes 2 damage");
  expect(await logRow(page, 600).boundingBox()).toEqual(place);
  await button(page, "Newest").click();
  await logRow(page, 1205).waitFor();

  const shown = () => scroller.locator(".log-seq").allTextContents();
  await labelled(page, "Search the log").fill("line 7.");
  await until(async () => expect(await shown()).toEqual(["12"]));
  await labelled(page, "Search the log").fill("");
  await labelled(page, "Filter by character").selectOption("wren");
  await until(async () => expect(await shown()).toEqual(["1205", "3"]));
  await labelled(page, "Filter by kind").selectOption("Harm");
  await until(async () => expect(await shown()).toEqual(["1205"]));
  await play(gm, { type: "damage", target: "torvald", amount: 1 }, { type: "heal", target: "wren", amount: 1 });
  await until(async () => expect(await shown()).toEqual(["1207", "1205"]));
});
