import { expect, test } from "vitest";
import type { Command } from "../../client-sdk/index.js";
import { until } from "../server/party.js";
import { expectAccessible, openPage, phone } from "../support/page.js";
import { fightOfFourteen } from "./fourteen.js";
import { countInputs } from "./inputs.js";
import { button, dialog, play, serverForFile } from "./seats.js";

// How many taps, keys and fields the commonest things take on a phone, from its first screen.

const server = serverForFile();

async function onTheTurnOf(id: string, ...setUp: Command[]) {
  const { gm } = await fightOfFourteen(server());
  const untilUp = async () => {
    while (gm.view.encounter!.acting !== id) await play(gm, { type: "turn.end" });
  };
  await untilUp();
  await play(gm, ...setUp);
  const page = await openPage(await gm.invite(id), { ...phone, touch: true });
  await page.getByText("Your turn", { exact: true }).waitFor();
  const inputs = await countInputs(page);
  /** The count, once the last tap has sent this. */
  async function tapsFor(command: object) {
    await until(async () => expect((await gm.log({ newest: true, limit: 1 }))[0]!.command).toMatchObject(command));
    await dialog(page).waitFor({ state: "detached" });
    return inputs();
  }
  async function nextRound() {
    await play(gm, { type: "turn.end" });
    await untilUp();
  }
  return { gm, page, tapsFor, nextRound };
}

test("a Fireball on three takes five, and every target is large enough for a finger", async () => {
  const { page, tapsFor } = await onTheTurnOf("ysolde");
  const tooSmall = (within: string) =>
    page.locator(`${within} :is(.button, .chip, .spell-pick, .creature-deed, .tab, summary)`).evaluateAll((all) =>
      all
        .filter((one) => one.checkVisibility())
        .filter((one) => Math.min(one.getBoundingClientRect().width, one.getBoundingClientRect().height) < 43.9)
        .map((one) => one.outerHTML),
    );
  await button(page, /^Fireball/).waitFor();
  expect(await tooSmall(".player-page")).toEqual([]);
  await button(page, /^Fireball/).tap();
  await dialog(page)
    .locator(".spell-brief", { hasText: /6d6 fire.*Reflex DC \d+/ })
    .waitFor();
  for (const name of ["Ogre 1", "Ogre 2", "Goblin 3"]) await page.getByLabel(name, { exact: true }).tap();
  expect(await tooSmall("dialog")).toEqual([]);
  await expectAccessible(page);
  await button(page, "Cast Fireball").tap();
  expect(await tapsFor({ spell: "Fireball", targets: ["ogre-1", "ogre-2", "goblin-3"] })).toBe(5);
});

test("four missiles at one foe take three", async () => {
  const seventh: Command = { type: "character.edit", id: "ysolde", classes: [{ class: "wizard", level: 7 }] };
  const { page, tapsFor } = await onTheTurnOf("ysolde", seventh);
  await button(page, /^Magic Missile/).tap();
  await button(dialog(page), "Ogre 2").tap();
  await button(page, "Cast Magic Missile").tap();
  expect(await tapsFor({ spell: "Magic Missile", targets: Array(4).fill("ogre-2") })).toBe(3);
});

test("a lasting spell's next strike takes one at the same foe, and two at another", async () => {
  const sphere: Command = { type: "cast", by: "wren", spell: "Flaming Sphere", targets: ["ogre-1"] };
  const { page, tapsFor, nextRound } = await onTheTurnOf("wren", sphere);
  await nextRound();
  await button(page, "Flaming Sphere strikes Ogre 1").waitFor();
  await expectAccessible(page);
  await button(page, "Flaming Sphere strikes Ogre 1").tap();
  expect(await tapsFor({ type: "trigger", targets: ["ogre-1"] })).toBe(1);
  await nextRound();
  await button(page, "Aim Flaming Sphere").tap();
  await button(dialog(page), /^Ogre 3/).tap();
  expect(await tapsFor({ type: "trigger", targets: ["ogre-3"] })).toBe(2);
});

test("an attack takes two", async () => {
  const attacks = [{ name: "Greataxe", bonuses: [10, 5], damage: "1d12+6" }];
  const { page, tapsFor } = await onTheTurnOf("torvald", { type: "character.edit", id: "torvald", attacks });
  await button(page, /^Greataxe \+1\d/).tap();
  await dialog(page).getByText("It takes a standard action").waitFor();
  await expectAccessible(page);
  await button(dialog(page), /^Hellhound Unhurt/).tap();
  expect(await tapsFor({ type: "attack", attack: "Greataxe", target: "hound" })).toBe(2);
});
