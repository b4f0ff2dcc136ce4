import { expect, test } from "vitest";
import { until } from "../server/party.js";
import { expectAccessible, phone } from "../support/page.js";
import { labelled, openDesk, openTab, submit } from "./desk-hands.js";
import { button, dialog, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();
const group = (within, name: string) => within.getByRole("group", { name, exact: true });
const preview = (page) => page.getByRole("region", { name: "As it will read" });
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

test("a spell with rules of its own is written without JSON", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm, { width: 1200, height: 1500 });
  await openTab(page, "Homebrew");
  await button(page, "New spell").click();
  await labelled(page, "Name").fill("Rime Lash");
  await labelled(page, "School").selectOption("Evocation");
  await labelled(page, "Wizard").fill("1");
  await page.getByRole("checkbox", { name: "Full rules" }).check();
  const [first, second] = [group(page, "Step 1"), group(page, "Step 2")];

  await labelled(first, "Kind of step").selectOption("Heal");
  await labelled(first, "Amount").fill("2d");
  await labelled(first, "Kind of step").selectOption("Damage");
  await labelled(first, "Amount").fill("2d");
  await labelled(first, "Kind of damage").selectOption("Cold");

  await button(page, "Add a step").click();
  expect(await hasFocus(labelled(second, "Kind of step"))).toBe(true);
  await labelled(second, "Kind of step").selectOption("Kill");
  await button(page, "Add a step").click();
  await labelled(group(page, "Step 3"), "Kind of step").selectOption("Lasting effect");
  await labelled(page, "Kind of rule").selectOption("Brings a condition");
  await labelled(page, "Condition").selectOption("Shaken");
  await labelled(page, "Lasts for").fill("3");
  await button(page, "Remove step 2").click();
  expect(await hasFocus(button(page, "Add a step"))).toBe(true);
  expect(await labelled(second, "Condition").inputValue()).toMatch(/shaken/i);
  await expectAccessible(page);

  await button(dialog(page), "Save").click();
  await page.getByRole("alert").getByText("Amount (step 1) must be a number or dice, such as 2d6 + 3").waitFor();
  await labelled(first, "Amount").fill("7");
  await preview(page)
    .getByText(/7 cold.*shaken/i)
    .waitFor();
  await page.setViewportSize(phone as never);
  expect((await labelled(page, "Condition").boundingBox())?.width).toBeGreaterThan(200);
  await submit(page);
  await until(() => expect(Object.values(gm.sight.book.spells)).toMatchObject([{ name: "Rime Lash" }]));
  expect((Object.values(gm.sight.book.spells)[0] as any).rules).toEqual({
    cast: [
      {
        do: [
          { type: "damage", amount: 7, energy: "cold" },
          { type: "grant", elements: [{ type: "condition", name: expect.stringMatching(/shaken/i) }], for: 3 },
        ],
      },
    ],
  });
});

test("a creature's defences are set in its form", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm, { width: 1200, height: 1500 });
  await page.keyboard.press("a");
  await labelled(page, "Name").fill("Imp");
  await labelled(page, "Hit points").fill("13");
  await labelled(page, "Magic").selectOption("Does not cast");
  await page.getByText("Armor and defences").click();
  await labelled(group(page, "Resists"), "Fire").fill("5");
  for (const word of ["Poison", "Sleep"]) await labelled(page, "Add to immune to").selectOption(word);
  await button(page, "Remove Sleep").click();
  await expectAccessible(page);
  await submit(page);
  await until(() =>
    expect(gm.sight.characters.imp?.sheet.defences).toEqual({ resist: { fire: 5 }, immune: ["poison"] }),
  );
  await gm.send({ type: "damage", target: "imp", amount: 8, kind: "fire" });
  expect(gm.view.characters.imp?.hp).toBe(10);
});

test("a spell is read and changed, a name in use is refused, and Escape asks before it loses anything", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await openTab(page, "Homebrew");
  await page.getByLabel("Find a spell").fill("Fireball");
  await button(page, "Read Fireball").click();
  await dialog(page).getByText("1d6/level (max 10d6) fire").waitFor();
  await button(dialog(page), "Change").click();
  await labelled(page, "Amount").fill("1d8/level max 10");
  await labelled(page, "Description").fill("A bigger bang.");
  await preview(page).getByText("1d8/level (max 10d8) fire").waitFor();
  for (const _twice of [1, 2]) {
    await page.keyboard.press("Escape");
    await button(page, "Keep editing").click();
  }
  await submit(page);
  await until(() => expect(gm.sight.book.spells.fireball?.summary).toBe("A bigger bang."));

  await button(page, "New spell").click();
  await labelled(page, "Name").fill("fireball");
  await labelled(page, "School").selectOption("Illusion");
  await page.getByText("There is already the spell Fireball.").waitFor();
  await button(dialog(page), "Save").click();
  await page.keyboard.press("Escape");
  await button(page, "Throw it away").click();
  await dialog(page).waitFor({ state: "detached" });
  expect(gm.sight.book.spells.fireball?.school).toBe("Evocation");
});

test("a condition and a prestige class are defined, used and removed", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await openTab(page, "Homebrew");
  await button(page, "New condition").click();
  await labelled(page, "Name").fill("Soggy");
  await button(page, "Add a rule").click();
  await labelled(page, "Kind of rule").selectOption("Makes vulnerable");
  await labelled(page, "To").selectOption("Cold");
  await preview(page).getByText(/cold/).waitFor();
  await expectAccessible(page);
  await submit(page);
  await button(page, "Remove the condition Soggy").click();
  await submit(page);
  await button(page, "Remove the condition Soggy").waitFor({ state: "detached" });
  expect(await page.evaluate(() => document.activeElement?.closest("section")?.querySelector("h2")?.textContent)).toBe(
    "Conditions",
  );

  await button(page, "New prestige class").click();
  await labelled(page, "Name").fill("Star Sage");
  await submit(page);
  await button(page, "Remove the class Star Sage").waitFor();
  await openTab(page, "Table");
  await button(page, "All commands").click();
  await button(dialog(page), "Edit a character").click();
  await labelled(page, "Who").selectOption("ysolde");
  await button(page, "Add a class").click();
  await labelled(group(page, "Class 2"), "Class").selectOption("Star Sage");
  await page.getByText("Attacks and special attacks").click();
  await button(page, "Add an attack").click();
  await labelled(group(page, "Attack 3"), "Name").fill("Sling");
  await labelled(page, "Attack bonuses").last().fill("+6/+1");
  await submit(page);
  await until(() =>
    expect(gm.sight.characters.ysolde?.sheet.attacks?.at(-1)).toEqual({ name: "Sling", bonuses: [6, 1] }),
  );
  const { classes, tracks } = gm.sight.characters.ysolde!.sheet;
  expect(tracks).toMatchObject([{ class: "wizard", level: classes[0]!.level + 1 }]);
});

test("the short way follows the saving throw, and a ward with a pool works as it reads", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm);
  await openTab(page, "Homebrew");
  await button(page, "New spell").click();
  await labelled(page, "Name").fill("Ember Skin");
  await labelled(page, "School").selectOption("Abjuration");
  await labelled(page, "Wizard").fill("1");
  await labelled(page, "Damages or heals").and(page.getByRole("checkbox")).check();
  await labelled(page, "Amount").fill("2d6");
  await labelled(page, "Saving throw").fill("Reflex half");
  await preview(page).getByText("2d6 fire, Reflex half").waitFor();
  await labelled(page, "Damages or heals").and(page.getByRole("checkbox")).uncheck();
  await labelled(page, "Saving throw").fill("");

  await labelled(page, "Duration").fill("1 min./level");
  await page.getByRole("checkbox", { name: "Full rules" }).check();
  await labelled(page, "Kind of step").selectOption("Lasting effect");
  await labelled(page, "Kind of rule").selectOption("Absorbs an energy");
  await labelled(page, "Energy").selectOption("Fire");
  await labelled(page, "Points").fill("5");
  await submit(page);
  const before = gm.view.characters.torvald!.hp!;
  await play(
    gm,
    { type: "cast", by: "ysolde", spell: "Ember Skin", targets: ["torvald"], force: true },
    { type: "damage", target: "torvald", amount: 8, kind: "fire" },
  );
  expect(gm.view.characters.torvald?.hp).toBe(before - 3);
});
