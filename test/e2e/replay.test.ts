import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { importTable, playSampleEvening, sampleParty } from "../../client-sdk/index.js";
import { digest } from "../../server/tables/digest.js";
import { exportLines } from "../../server/transfer/export-file.js";
import { hashOf, seal } from "../../shared/history/log/chain.js";
import { sit, until } from "../server/party.js";
import { expectAccessible } from "../support/page.js";
import { tableAfter } from "../support/table.js";
import { confirmRuling, findSpell, labelled, logRow, openDesk, openTab } from "./desk-hands.js";
import { button, dialog, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

async function replayOf(link: string, before?: (page: Page) => unknown): Promise<Page> {
  const page = await openDesk(link, { before });
  await openTab(page, "Replay");
  return page;
}

async function eveningInReplay(before?: (page: Page) => unknown) {
  const { gm, links } = await sampleTable(server());
  await playSampleEvening(gm);
  const page = await openDesk(links.gm, { before });
  // The recap of the closed session comes first.
  await button(dialog(page), "Close").click();
  await openTab(page, "Replay");
  return { gm, page };
}

function atEntry(page: Page, seq: number): Promise<void> {
  return page.getByRole("heading", { name: `Entry ${seq}`, exact: true }).waitFor();
}

async function seek(page: Page, seq: number): Promise<void> {
  await page.getByRole("slider").fill(String(seq));
  await atEntry(page, seq);
}

test("the timeline scrubs, steps by round, plays, and follows a click on a chart", async () => {
  const { gm, page } = await eveningInReplay();
  const { rounds } = (await gm.ask({ type: "outline" })).encounters[0]!;
  await labelled(page, "Go to").selectOption("Encounter 1, round 1");
  await atEntry(page, rounds[1]!.seq);
  await button(page, "Next round or chapter").click();
  await atEntry(page, rounds[2]!.seq);
  await button(page, `Wren's hit points: ${(await gm.viewAt(rounds[2]!.seq)).characters.wren?.hp}`).waitFor();
  await page.getByRole("slider").press("ArrowLeft");
  await atEntry(page, rounds[2]!.seq - 1);
  await logRow(page, rounds[2]!.seq - 1)
    .and(page.locator("[aria-current]"))
    .waitFor();
  await expectAccessible(page);

  await page
    .getByRole("img", { name: /^Ysolde: Wizard pool between/ })
    .locator(".u-over")
    .click({ position: { x: 1, y: 20 } });
  await until(async () => expect(Number(await page.getByRole("slider").inputValue())).toBeLessThan(4));
  await seek(page, gm.view.seq - 2);
  await button(page, "Play").click();
  await atEntry(page, gm.view.seq);
  await button(page, "Play").waitFor();
});

test("a cast is amended in its own form, and the ruling is struck again", async () => {
  const { gm, links } = await sampleTable(server());
  const { hp } = gm.view.characters.torvald!;
  await play(gm, {
    type: "cast",
    by: "ysolde",
    spell: "Fireball",
    targets: ["torvald"],
    rolls: { damage: 20, "save:torvald": 1 },
  });
  const played = gm.view;
  const page = await replayOf(links.gm);
  await button(page, "Amend").click();
  await button(page, "Another spell").click();
  await findSpell(page, "Mage Armor");
  await button(page, "See what would change").click();
  await page
    .getByRole("table", { name: "Torvald" })
    .getByRole("row", { name: `Hit points ${hp! - 20} ${hp}` })
    .waitFor();
  await expectAccessible(page);
  expect(gm.view.seq).toBe(5);
  await confirmRuling(page, "Wrong spell");
  await page.getByText("Amended by the GM in entry 6: Wrong spell").waitFor();
  await button(page, `Torvald's hit points: ${hp}`).waitFor();
  await labelled(page, "As it stood").check();
  await button(page, `Torvald's hit points: ${hp! - 20}`).waitFor();

  await button(page, "Go to entry 6").click();
  await button(page, "Strike the ruling").click();
  await page.getByRole("table", { name: "Torvald" }).waitFor();
  await confirmRuling(page, "It was Fireball after all");
  await until(() => expect(gm.view.seq).toBe(7));
  expect(gm.view.characters).toEqual(played.characters);
  await logRow(page, 6).filter({ hasText: "Struck" }).waitFor();
});

test.each([
  ["Drop them", "Dropped", 0],
  ["Keep them as played", "Kept", 1],
])("an insertion that breaks a later cast: %s", async (choice, mark, effects) => {
  const { gm, links } = await sampleTable(server());
  await play(gm, { type: "cast", by: "ysolde", spell: "Mage Armor", targets: ["ysolde"] });
  const page = await replayOf(links.gm);
  await button(page, "Insert before").click();
  await labelled(page, "Command").selectOption("Knock out");
  await labelled(page, "Who").selectOption("Ysolde");
  await button(page, "See what would change").click();
  await page.getByRole("heading", { name: "1 later command would no longer work" }).waitFor();
  await labelled(page, choice).check();
  await confirmRuling(page, "She was asleep");
  await logRow(page, 5).filter({ hasText: mark }).waitFor();
  await until(() =>
    expect(gm.view.characters.ysolde).toMatchObject({ status: "unconscious", effects: { length: effects } }),
  );
});

test("a strike on the wrong entry is moved to the right one", async () => {
  const { gm, links } = await sampleTable(server());
  const { hp } = gm.view.characters.wren!;
  await play(
    gm,
    { type: "damage", target: "wren", amount: 1 },
    { type: "damage", target: "wren", amount: 10 },
    { type: "strike", seq: 5 },
  );
  const page = await replayOf(links.gm);
  await button(page, "Amend").click();
  await labelled(page, "The entry that should have been struck").fill("6");
  await button(page, "See what would change").click();
  await page.getByRole("table", { name: "Wren" }).waitFor();
  await confirmRuling(page, "The other one");
  await until(() => expect(gm.view.characters.wren?.hp).toBe(hp! - 1));
});

test("what-if, the report, verify, export and a fork leave the table as it was", async () => {
  const { gm, page } = await eveningInReplay();
  const { view } = gm;
  const close = () => button(dialog(page), "Close").click();
  await button(page, "What if").click();
  await labelled(page, "Tap per level").fill("0.25");
  await button(page, "Compare").click();
  await page.getByRole("heading", { name: /commands? would be refused/ }).waitFor();
  await dialog(page)
    .getByRole("row", { name: /^Brannoc.*→/ })
    .waitFor();
  await expectAccessible(page);
  await close();
  await button(page, "Report").click();
  await dialog(page)
    .getByRole("row", { name: /^Ysolde.*Magic Missile/ })
    .waitFor();
  await close();
  await button(page, "Verify").click();
  await page.getByText(`The log is intact, up to entry ${view.seq}.`).waitFor();
  await close();

  async function exported(name: RegExp): Promise<string> {
    await button(page, "Export").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    await close();
    return readFile(await download.path(), "utf8");
  }
  expect(await exported(/^The whole table/)).toContain((await gm.explainEntry(view.seq))!.hash);
  const rows = (await exported(/^The log as CSV/)).trim().split("\r\n");
  expect(rows).toHaveLength(view.seq + 1);
  expect(rows[23]).toMatch(/^23,.*,cast,.*casts Fireball/);

  await seek(page, 23);
  await button(page, "Fork here").click();
  await button(page, "Make the fork").click();
  const fork = await sit((await page.getByRole("link", { name: "Open it in a new tab" }).getAttribute("href"))!);
  expect(fork.view).toEqual(await gm.viewAt(23));
  expect(gm.view).toBe(view);
}, 120_000);

test("a job shows its progress, and Cancel stops it on the server", async () => {
  const { links } = await sampleTable(server());
  const slow = (page: Page) =>
    page.route("**/jobs/*", (route) =>
      route.request().method() === "GET"
        ? route.fulfill({ json: { state: "running", done: 1, total: 4 } })
        : route.continue(),
    );
  const page = await replayOf(links.gm, slow);
  await button(page, "Verify").click();
  await page.getByText("Entry 1 of 4.").waitFor();
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.method() === "DELETE"),
    button(page, "Cancel").click(),
  ]);
  expect((await request.response())?.ok()).toBe(true);
});

test("the timeline's chapters follow play, and an undo", async () => {
  const { gm, links } = await sampleTable(server());
  const start = { type: "encounter.start", order: ["wren"] } as const;
  await play(gm, start);
  const page = await replayOf(links.gm);
  const expectChapters = (...more: string[]) =>
    until(async () =>
      expect(await labelled(page, "Go to").locator("option").allTextContents()).toEqual([
        "The beginning",
        "Encounter 1, round 1",
        ...more,
      ]),
    );
  await expectChapters();
  await play(gm, { type: "turn.end" }, { type: "encounter.end" });
  await expectChapters("Encounter 1, round 2", "After encounter 1");
  await play(gm, start);
  await expectChapters("Encounter 1, round 2", "After encounter 1", "Encounter 2, round 1");
  await play(gm, { type: "undo" }, { type: "undo" });
  await expectChapters("Encounter 1, round 2");
});

test("a ruling on an older engine's log says which entries today's rules decide, and asks nothing", async () => {
  const played = await tableAfter(
    sampleParty[0],
    { type: "character.edit", id: "ysolde", classes: [{ class: "wizard", level: 9 }] },
    { type: "cast", by: "ysolde", spell: "Fireball" },
  );
  const lines = [played.log.lines[0]!];
  for (const seq of [1, 2, 3]) {
    const { hash: _hash, ...entry } = played.entry(seq);
    const older = JSON.stringify({ ...entry, engine: 0 }).replace('"usage":7', '"usage":6');
    lines.push(seal(JSON.parse(older), hashOf(lines.at(-1)!), digest).line);
  }
  let file = "";
  for await (const line of exportLines({ read: async (from, to) => lines.slice(from, to + 1) } as any, 3, "Old"))
    file += `${line}\n`;
  const { links } = await importTable(server().url, file, { key: server().key });
  const page = await replayOf(links.gm);
  await seek(page, 2);
  await button(page, "Strike").click();
  await page.getByText("decided by today's rules: entry 3.").waitFor();
  await confirmRuling(page, "Never said");
  await logRow(page, 2).filter({ hasText: "Struck" }).waitFor();
});

test("a replay goes by the history that is picked, and the filters find spell damage and those who have left", async () => {
  const { gm, links } = await sampleTable(server());
  const hit = (amount: number) => ({ type: "damage", target: "torvald", amount }) as const;
  await play(gm, { type: "character.add", id: "imp", name: "Imp", system: "none", hp: 99 }, hit(3));
  const seq = gm.view.seq;
  await play(
    gm,
    { type: "cast", by: "ysolde", spell: "Magic Missile", targets: ["imp"], force: true },
    { type: "character.remove", id: "imp" },
    { type: "amend", seq, command: hit(7) },
    { type: "insert", before: seq, command: { type: "note", text: "A bell rings." } },
  );
  const page = await replayOf(links.gm);
  await seek(page, seq);
  await page.getByText(`Just before, inserted by entry ${gm.view.seq}`).waitFor();
  await button(page, "Strike").click();
  await labelled(page, "Tell the table why").waitFor();
  await page.getByText("Confirm the ruling").waitFor();
  await button(dialog(page), "Back").click();

  await button(page, "Fork here").click();
  await button(page, "Make the fork").click();
  const fork = await sit((await page.getByRole("link", { name: "Open it in a new tab" }).getAttribute("href"))!);
  expect(fork.view.characters.torvald?.hp).toBe(49);
  await button(dialog(page), "Close").click();

  await page.getByText("As it stood", { exact: true }).click();
  await button(page, "Torvald's hit points: 53").click();
  await dialog(page).getByText("Torvald takes 3 damage.").waitFor();
  await button(dialog(page), "Close").click();

  await labelled(page, "Filter by character").selectOption("Imp (left)");
  await labelled(page, "Filter by kind").selectOption("Harm");
  await expect.poll(() => page.locator(".log-row").allInnerTexts()).toEqual([expect.stringContaining("Magic Missile")]);
});
