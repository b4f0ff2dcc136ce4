import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { actor, packed, packOf, pcg, sheet } from "../importers/files.js";
import { until } from "../server/party.js";
import { expectAccessible, openPage, phone } from "../support/page.js";
import { labelled, openDesk, openTab, submit } from "./desk-hands.js";
import { button, dialog, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

async function drop(page: Page, name: string, contents: string | Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await page.getByText("Drop it here").waitFor();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("dropped characters are reviewed before anything is sent", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await drop(page, "ysolde.pcg", pcg);
  for (const name of ["Read", "Guessed", "Left out"])
    await page.getByRole("region", { name }).getByRole("listitem").first().waitFor();
  await expectAccessible(page);
  expect(gm.view.seq).toBe(4);
  await button(page, "Add Ysolde: the Grey").click();
  await page.getByText("Ysolde: the Grey joins the table").first().waitFor();

  await drop(page, "actor.json", JSON.stringify({ ...actor(), name: "Wren" }));
  await labelled(page, "Mindspace").check();
  await button(page, "Change it first").click();
  await labelled(page, "Hit points").fill("41");
  await submit(page);
  await until(() =>
    expect(gm.view.characters["wren-2"]).toMatchObject({
      name: "Wren",
      system: "mindspace",
      hp: 41,
      abilities: { int: 17 },
    }),
  );
});

test("figures follow the scores that are corrected first, unless they were typed", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await drop(page, "actor.json", JSON.stringify(actor()));
  await button(page, "Change it first").click();
  await labelled(page, "Con").fill("");
  await labelled(page, "Con").pressSequentially("18");
  await until(async () => expect(await labelled(page, "Hit points").inputValue()).toBe("41"));
  await labelled(page, "Hit points").fill("50");
  await labelled(page, "Con").fill("20");
  await labelled(page, "Dex").fill("16");
  await submit(page);
  await until(() =>
    expect(gm.sight.characters["brannoc-elan"]?.sheet).toMatchObject({
      hp: 50,
      saves: { fort: 9, ref: 4, will: 7 },
      concentration: 11,
      initiative: 3,
    }),
  );
});

test("a whole pack is dropped at once, and the ticked actors wait out of sight", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  const trap = { name: "Pit", type: "trap", system: {} };
  await drop(page, "npcs.db", packOf(packed("Rakshasa"), packed("Fen Brute"), packed("Cook"), trap));
  await page.getByRole("region", { name: "Actors left out" }).getByText("Pit").waitFor();
  await button(page, "Review Rakshasa").click();
  await page.getByRole("region", { name: "Read" }).getByText("Sorcerer 7").waitFor();
  await page.getByRole("checkbox", { name: "Cook" }).uncheck();
  await expectAccessible(page);
  await button(page, "Add 2 characters").click();
  await page.getByText("2 characters added.").waitFor();
  await until(() =>
    expect(gm.sight.characters["fen-brute"]?.sheet).toMatchObject({ visibility: "hidden", inReserve: true }),
  );
  expect(Object.keys(gm.sight.characters)).not.toContain("cook");
});

test("a sheet saved as UTF-16 shows its prices, and comes back out as CSV", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await drop(page, "ours.csv", Buffer.from(`\ufeff${sheet}`, "utf16le"));
  await button(page, "Ash Veil's cost: 5").waitFor();
  await button(page, "Ash Veil's sustain: ½").waitFor();
  await page.getByRole("region", { name: "Left out" }).getByText("Notes").waitFor();
  await expectAccessible(page);
  await button(page, /^Import \d spells$/).click();
  await until(() => expect(Object.values(gm.sight.book.spells).map(({ name }) => name)).toContain("Frost Needle"));

  await openTab(page, "Homebrew");
  await labelled(page, "Only this table's").check();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
  const csv = await readFile(await download.path(), "utf8");
  expect(csv).toContain("Ash Veil,Conjuration");
  expect(csv).not.toContain("Fireball");
});

test.each([
  ["cut.json", JSON.stringify(actor()).slice(0, 80), /JSON/],
  ["empty.csv", "", /empty/],
  ["portrait.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /UTF-8|text/],
])("%s is refused with its cause, and nothing changes", async (name, contents, cause) => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await drop(page, name, contents);
  await dialog(page).getByRole("alert").getByText(cause).waitFor();
  expect(gm.view.seq).toBe(4);
});

test("a player fills in the builder from a file", async () => {
  const { gm } = await sampleTable(server());
  const page = await openPage(await gm.invite(), phone);
  await button(page, "Build a character").click();
  await labelled(page, "Fill in from a file").setInputFiles({
    name: "me.pcg",
    mimeType: "text/plain",
    buffer: Buffer.from(pcg),
  });
  await button(page, "Use Ysolde: the Grey").click();
  await until(async () => expect(await labelled(page, "Name").inputValue()).toBe("Ysolde: the Grey"));
  await expectAccessible(page);
  await submit(page);
  await until(() =>
    expect(gm.view.proposals).toMatchObject([{ sheet: { name: "Ysolde: the Grey", system: "magicka" } }]),
  );
});

test("a dropped rule pack is reviewed as one, and not as a character", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  const pack = { manalog: "rule pack", version: 1, name: "Brisk", rules: { tapPerLevel: 2 } };
  await drop(page, "brisk.json", Buffer.from(`\uFEFF${JSON.stringify(pack)}`, "utf16le"));
  await dialog(page).getByText("Tap per level: 1 → 2").waitFor();
  await button(dialog(page), "Load").click();
  await until(() => expect(gm.view.rules).toEqual({ tapPerLevel: 2 }));

  await drop(page, "rules.json", JSON.stringify({ tapPerLevel: 3 }));
  await dialog(page).getByText("Tap per level: 2 → 3").waitFor();
});
