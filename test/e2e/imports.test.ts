import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { actor, pcg, sheet } from "../importers/files.js";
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
  await page.getByRole("heading", { name: "Ysolde: the Grey" }).waitFor();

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
