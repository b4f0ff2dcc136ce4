import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { until } from "../server/party.js";
import { expectAccessible } from "../support/page.js";
import { labelled, openDesk, target } from "./desk-hands.js";
import { adventure, fightOfFourteen, party, prepareAdventure } from "./fourteen.js";
import { countInputs } from "./inputs.js";
import { button, dialog, play, serverForFile } from "./seats.js";

// How many clicks, keys and fields the commonest things take at the GM's desk.

const server = serverForFile();

async function atTheDesk() {
  const { gm, links } = await fightOfFourteen(server());
  const page = await openDesk(links.gm);
  return { gm, page, inputs: await countInputs(page) };
}

const closed = (page: Page) => dialog(page).waitFor({ state: "detached" });

test("a monster from the bestiary takes three, and so do four of them", async () => {
  const { gm, page, inputs } = await atTheDesk();
  for (const typed of ["troll", "4 wolves"]) {
    await button(page, "Add a monster").click();
    await page.locator("[type=search]:focus").pressSequentially(typed);
    if (typed === "troll") await expectAccessible(page);
    await page.keyboard.press("Enter");
    await closed(page);
    expect(await inputs()).toBe(3);
  }
  await until(() => expect(gm.view.encounter?.order).toHaveLength(19));
  expect(gm.view.characters.troll).toMatchObject({ hp: 63, visibility: "masked", armorClass: { normal: 16 } });
  expect(new Set([1, 2, 3, 4].map((number) => gm.view.encounter?.counts[`wolf-${number}`] ?? 0)).size).toBe(1);
  expect(gm.view.characters["wolf-4"]?.name).toBe("Wolf 4");
});

test("a breath weapon on five takes seven, and then shows its recharge", async () => {
  const { gm, page, inputs } = await atTheDesk();
  const five = [...party, "ogre-1"];
  const power = {
    name: "Frost breath",
    dc: 30,
    recharge: 2,
    stages: [{ do: [{ type: "damage", amount: 4, energy: "cold" }] }],
  };
  await play(gm, { type: "character.edit", id: "hound", powers: [power] } as any);
  await button(page, /^Frost breath/).click();
  for (const id of five) await target(page, gm.view.characters[id]!.name).click();
  await expectAccessible(page);
  await button(page, "Use it on 5 targets").click();
  await closed(page);
  expect(await inputs()).toBe(7);
  await until(() =>
    expect(five.map((id) => gm.view.characters[id]!.maxHp! - gm.view.characters[id]!.hp!)).toEqual([4, 4, 4, 4, 4]),
  );
  expect(await button(page, /^Frost breath ready in 2 rounds/).isDisabled()).toBe(true);
});

test("an attack takes two, and one more for each thing typed in", async () => {
  const { gm, page, inputs } = await atTheDesk();
  const lastCommand = async () => (await gm.log({ newest: true, limit: 1 }))[0];
  await button(page, /^Bite/).click();
  await expectAccessible(page);
  await target(page, "Ogre 1").click();
  await closed(page);
  expect(await inputs()).toBe(2);
  expect(await lastCommand()).toMatchObject({ command: { type: "attack", by: "hound", target: "ogre-1" } });

  await button(page, "Ogre 2's sheet").click();
  await button(page, /^Greatclub/).click();
  await labelled(page, "It hit, for").pressSequentially("11");
  await target(page, "Torvald").click();
  await closed(page);
  expect(await inputs()).toBe(4);
  expect(await lastCommand()).toMatchObject({ command: { by: "ogre-2", opportunity: true, damage: 11 } });

  await button(page, /^Greatclub/).click();
  await labelled(page, "Cover").pressSequentially("40");
  await labelled(page, "To hit, d20").pressSequentially("19");
  await target(page, "Wren").click();
  await closed(page);
  expect(await lastCommand()).toMatchObject({ text: expect.stringMatching(/miss/), rolls: { attack: { total: 19 } } });
});

test("a timed condition with its rules takes three, and ending it two", async () => {
  const { gm, page, inputs } = await atTheDesk();
  const { will } = gm.view.characters.torvald!.saves!;
  await button(page, "Add a condition to Torvald").click();
  await page.locator("input:focus").pressSequentially("3");
  await button(page, "Shaken").hover();
  await expectAccessible(page);
  await button(page, "Shaken").click();
  await closed(page);
  expect(await inputs()).toBe(3);
  await until(() =>
    expect(gm.view.characters.torvald).toMatchObject({ conditions: ["shaken"], saves: { will: will - 2 } }),
  );

  await button(page, "Shaken on Torvald, 3 rounds left").click();
  await dialog(page).getByText("Frightened", { exact: true }).waitFor();
  await expectAccessible(page);
  await button(page, "End it").click();
  await closed(page);
  expect(await inputs()).toBe(2);
  await until(() => expect(gm.view.characters.torvald).toMatchObject({ conditions: [], saves: { will } }));
});

test("a lasting spell's next strike takes two, or one on the same target", async () => {
  const { gm, page, inputs } = await atTheDesk();
  const innate = [{ spell: "Flaming Sphere", casterLevel: 6, dc: 40 }];
  await play(
    gm,
    { type: "character.edit", id: "hound", innate },
    { type: "cast", by: "hound", spell: "Flaming Sphere", from: "innate", targets: ["ogre-1"] },
  );
  async function nextRound() {
    do await play(gm, { type: "turn.end" });
    while (gm.view.encounter?.turn !== "hound");
  }
  const struck = async () => (await gm.log({ newest: true, limit: 1 }))[0]?.command;
  await nextRound();
  await page.getByRole("heading", { name: "Due this turn" }).waitFor();
  await button(page, "Aim Flaming Sphere").click();
  await target(page, "Ogre 2").click();
  await closed(page);
  expect(await inputs()).toBe(2);
  expect(await struck()).toMatchObject({ type: "trigger", targets: ["ogre-2"] });
  await page.getByRole("heading", { name: "Due this turn" }).waitFor({ state: "detached" });

  await nextRound();
  await button(page, "Flaming Sphere strikes Ogre 2").click();
  expect(await inputs()).toBe(1);
  await until(async () => expect(await struck()).toMatchObject({ type: "trigger", targets: ["ogre-2"] }));
});

test("five encounters are prepared in under fifty", async () => {
  const { gm, page, inputs } = await atTheDesk();
  await prepareAdventure(page);
  expect(await inputs()).toBeLessThan(50);
  await until(() => expect(gm.view.preparation?.encounters.map(({ name }) => name)).toEqual(Object.keys(adventure)));
  expect(gm.view.preparation?.encounters[0]).toMatchObject({
    level: 7,
    monsters: [{ monster: "Troll" }, { monster: "Ogre", count: 2 }],
  });
});
