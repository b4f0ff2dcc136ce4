import { execFile } from "node:child_process";
import { appendFile, cp, mkdtemp, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { labelled, openDesk, submit } from "../e2e/desk-hands.js";
import { button, dialog } from "../e2e/seats.js";
import { pcg } from "../importers/files.js";
import { sit } from "../server/party.js";
import { root } from "../support/build-folder.js";
import { expectAccessible, expectAnnounced, openPage, phone } from "../support/page.js";
import { startServer, type TestServer } from "../support/server.js";

let project: string;
let server: TestServer;

const node = async (...args: string[]) => (await promisify(execFile)(process.execPath, args, { cwd: project })).stdout;

/** A copy of the source whose only change is the line that the example's README gives, built as it says. */
beforeAll(async () => {
  project = await mkdtemp(join(process.env.MANALOG_TEST_BUILD!, "slots-"));
  for (const path of ["shared", "server", "client-sdk", "examples", "scripts", "package.json", "tsconfig.json"])
    await cp(join(root, path), join(project, path), { recursive: true });
  await symlink(join(root, "node_modules"), join(project, "node_modules"));
  const [line] = /^export .*$/m.exec(await readFile("examples/third-system/README.md", "utf8"))!;
  await appendFile(join(project, "shared/systems/registered.ts"), line);
  await node("scripts/build.mjs", "server", "web");
  server = await startServer({ cli: join(project, "dist/cli.js") });
});
afterAll(() => server.stop());

test("the source still compiles and keeps its rules", async () => {
  expect(await node("node_modules/typescript/bin/tsc").catch(({ stdout }) => stdout)).toBe("");
  expect(await node("scripts/check-source.mjs")).toBe("");
});

test("the command line lists its prices, and imports a character into it", async () => {
  const table = await node("dist/cli.js", "spells", "fireba", "--system", "slots");
  expect(table).toMatch(/^Spell +Level +School +Slot +Duration\nFireball +3 +Evocation +3 +Instantaneous/);
  await writeFile(join(project, "ysolde.pcg"), pcg);
  const command = JSON.parse(await node("dist/cli.js", "character", "ysolde.pcg", "--system", "slots"));
  expect(command).toMatchObject({ system: "slots", classes: [{ class: "mage", level: 8 }] });
});

test("a GM defines a class and adds a caster, whose player sees the slots, casts and meditates", async () => {
  const { links } = await server.createTable();
  const desk = await openDesk(links.gm);
  const form = async (title: string) => {
    await button(desk, "All commands").click();
    await button(dialog(desk), title).click();
    return desk.getByRole("dialog", { name: title });
  };
  const classForm = await form("Define or change a class");
  await labelled(classForm, "Name").fill("Seer");
  await labelled(classForm, "Magic").selectOption("slots");
  await labelled(classForm, "Casting score").selectOption("wis");
  await submit(desk);
  const sheet = await form("Add a character");
  await labelled(sheet, "Name").fill("Io");
  await labelled(sheet, "Hit points").fill("20");
  await labelled(sheet, "Magic").selectOption("slots");
  await labelled(sheet, "Class").selectOption("seer");
  await labelled(sheet, "Class level").fill("5");
  await labelled(sheet, "Wis").fill("16");
  await submit(desk);
  await button(desk, "Io's level 3: 1").first().waitFor();

  const page = await openPage(await (await sit(links.gm)).invite("io"), phone);
  await page.getByRole("tab", { name: "Spells" }).click();
  await page.getByLabel("Search spells").fill("Shield");
  await button(page, /^Shield .*shield.* 1 slot$/).click();
  await submit(page);
  await expectAnnounced(page, "Io casts Shield");
  await page.getByRole("tab", { name: "Play" }).click();
  await button(page, "Shield: DC: 14").waitFor();
  await button(page, "Io's level 1: 3").click();
  await dialog(page)
    .getByRole("row", { name: /−1.*spent.*V2/ })
    .waitFor();
  await page.keyboard.press("Escape");
  await expectAccessible(page);

  await button(page, "Meditate").click();
  await submit(page);
  await button(page, "Io's level 1: 4").waitFor();
  await desk.getByText("Io regains a level-1 slot.").first().waitFor();
  await expectAccessible(desk);
});
