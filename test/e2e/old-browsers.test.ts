import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { data, lacking } from "../../scripts/browsers/support.mjs";
import { until } from "../server/party.js";
import { openPage, phone, television } from "../support/page.js";
import { give, openDesk, openTab } from "./desk-hands.js";
import { button, dialog, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

/** Every member of these that MDN says one of the oldest browsers lacks. */
const { builtins } = data.javascript;
const owners = [
  "Array",
  "String",
  "Object",
  "Map",
  "Set",
  "Promise",
  "Iterator",
  "AbortSignal",
  "URL",
  "Crypto",
  "Response",
  "HTMLFormElement",
];
const missing = owners.flatMap((owner) =>
  Object.entries(builtins[owner] ?? data.api[owner]).flatMap(([name, feature]) =>
    lacking(feature) ? [[owner, name]] : [],
  ),
);

function age(page: Page) {
  return page.addInitScript((members) => {
    const globals = globalThis as any;
    for (const [owner, name] of members) {
      delete globals[owner!][name!.replace("_static", "")];
      delete globals[owner!].prototype[name!];
    }
    for (const name of ["show", "showModal", "close", "open"]) delete globals.HTMLDialogElement.prototype[name];
    for (const name of ["HTMLDialogElement", "structuredClone", "requestIdleCallback"]) delete globals[name];
  }, missing);
}

test("a phone, a desk and a television play without what is newer than the oldest browsers", async () => {
  expect(missing).toEqual(
    expect.arrayContaining([
      ["Array", "toReversed"],
      ["AbortSignal", "timeout_static"],
    ]),
  );
  const { gm, links } = await sampleTable(server());
  await play(gm, { type: "damage", target: "ysolde", amount: 3 }, { type: "undo" });
  const screen = await openPage(links.spectator, { ...television, before: age });
  const player = await openPage(await gm.invite("ysolde"), { ...phone, before: age });
  expect(await player.evaluate(() => "timeout" in AbortSignal)).toBe(false);

  await openTab(player, "Spells");
  await player.getByLabel("Search spells").fill("mage armor");
  await player.keyboard.press("Enter");
  await dialog(player).waitFor();
  await player.keyboard.press("Escape");
  await dialog(player).waitFor({ state: "detached" });
  await player.getByLabel("Search spells").fill("light");
  await player.keyboard.press("Enter");
  await button(player, "Cast Light").click();
  await screen
    .getByText(/Ysolde casts Light/)
    .first()
    .waitFor();
  await openTab(player, "Log");
  await player
    .getByRole("list", { name: "Log, newest first" })
    .getByText(/casts Light/)
    .first()
    .click();
  await button(dialog(player), "Flag as wrong").waitFor();

  const desk = await openDesk(links.gm, { before: age });
  await give(desk, { type: "note", text: "Old and well" }, gm);
  await until(async () => expect(await gm.log({ text: "Old and well" })).toHaveLength(1));
  await openTab(desk, "Replay");
  await button(desk, "Previous entry").click();
  await desk.locator("canvas").first().waitFor();
});
