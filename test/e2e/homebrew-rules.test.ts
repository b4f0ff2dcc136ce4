import { expect, test } from "vitest";
import { until } from "../server/party.js";
import { expectAccessible, phone } from "../support/page.js";
import { labelled, openDesk, openTab, submit } from "./desk-hands.js";
import { button, dialog, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();
const group = (within, name: string) => within.getByRole("group", { name, exact: true });
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

test("a spell with rules of its own is written without JSON", async () => {
  const { gm, links } = await sampleTable(server());
  const page = await openDesk(links.gm, { width: 1200, height: 1500 });
  await openTab(page, "Homebrew");
  await button(page, "New spell").click();
  await labelled(page, "Name").fill("Rime Lash");
  await labelled(page, "School").selectOption("Evocation");
  await labelled(page, "Wizard").fill("1");
  await page.getByRole("checkbox", { name: "What it does" }).check();
  await button(page, "Add a stage").click();
  const [first, second] = [group(page, "Step 1"), group(page, "Step 2")];
  expect(await hasFocus(labelled(first, "Kind of step"))).toBe(true);
  await labelled(first, "Kind of step").selectOption("Heal");
  await labelled(first, "Amount").fill("2d");
  await labelled(first, "Kind of step").selectOption("Damage");
  await labelled(first, "Amount").fill("2d");
  await labelled(first, "Kind").selectOption("Cold");

  await button(page, "Add a step").click();
  await labelled(second, "Kind of step").selectOption("Kill");
  await button(page, "Add a step").click();
  await labelled(group(page, "Step 3"), "Kind of step").selectOption("Hang rules on it");
  await labelled(page, "Kind of rule").selectOption("Brings a condition");
  await labelled(page, "Condition").selectOption("Shaken");
  await labelled(page, "For").fill("3");
  await button(page, "Remove step 2").click();
  expect(await hasFocus(button(page, "Add a step"))).toBe(true);
  expect(await labelled(second, "Condition").inputValue()).toMatch(/shaken/i);
  await expectAccessible(page);

  await button(dialog(page), "Save").click();
  await page.getByText("Amount (step 1) must be a number or dice, such as 2d6 + 3").waitFor();
  await labelled(first, "Amount").fill("7");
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
  await dialog(page).locator("summary").click();
  await page.getByRole("checkbox", { name: "Defences" }).check();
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
