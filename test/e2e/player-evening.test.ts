import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Command, playSampleEvening, sampleEvening, sampleParty, type View } from "../../client-sdk/index.js";
import { until } from "../server/party.js";
import { expectAccessible, openPage, phone, television } from "../support/page.js";
import { button, dialog, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

const rollLabels: Record<string, RegExp> = {
  damage: /^Damage/,
  heal: /^Healing/,
  buff: /^The spell's dice/,
  concentration: /^Concentration, d20/,
  dispel: /^Dispel check/,
};

/** Opens the dialog that makes a command, or gives the command outright. */
async function begin(page: Page, command: any, view: View): Promise<void> {
  const spell = view.characters[command.by]?.effects.find(({ id }) => id === command.effect)?.spell;
  const tap = (name: string | RegExp) => button(page, name).click();
  switch (command.type) {
    case "cast":
      await page.getByRole("tab", { name: "Spells" }).click();
      await page.getByLabel("Search spells").fill(command.spell);
      return page.keyboard.press("Enter");
    case "check.roll": {
      const { who } = view.checks.find(({ id }) => id === command.check)!;
      await page.getByLabel(`The d20 for ${view.characters[who]!.name}`).fill(String(Object.values(command.rolls)[0]));
      return page.keyboard.press("Enter");
    }
    default:
      return tap(
        {
          "turn.end": "End turn",
          act: "Other action",
          ready: "Ready",
          delay: "Delay",
          counter: /^Counter /,
          trigger: `Trigger ${spell}`,
          dismiss: `Dismiss ${spell}`,
        }[command.type as string]!,
      );
  }
}

async function fillIn(page: Page, command: any, view: View): Promise<void> {
  const form = dialog(page);
  const field = (label: string | RegExp) => form.getByLabel(label, { exact: true });
  const nameOf = (id: string) => view.characters[id]!.name;
  if (command.type === "trigger") {
    await form.getByText("Real dice and other choices").click();
    await field(/^Damage/).fill(String(command.rolls.damage));
    await button(form, new RegExp(`^${nameOf(command.targets[0])}`)).click();
    return form.waitFor({ state: "detached" });
  }
  const rollToHit = field(/^Roll to hit/);
  if (command.type === "cast") await form.locator(".price").waitFor();
  if (await rollToHit.isVisible()) await rollToHit.uncheck();
  for (const id of [...(command.targets ?? []), ...(command.against ?? [])])
    await field(new RegExp(`^${nameOf(id)}( \\(unconscious\\))?$`))
      .or(button(form, new RegExp(`^${nameOf(id)}( ×\\d)?$`)))
      .click();
  if (command.type === "cast" && command.effect) await form.getByRole("combobox").selectOption(command.effect);
  for (const { name, hp, count, level } of command.summons ?? []) {
    await button(form, "Add a creature").click();
    for (const [label, value] of Object.entries({
      Creature: name,
      "Hit points": hp,
      "How many": count,
      "Hit dice": level,
    }))
      await field(label).fill(String(value));
  }
  if (command.defensively) {
    await form.getByText("Metamagic and more").click();
    await field(/^Cast defensively/).check();
  }
  if (command.action) await field(new RegExp(`^${command.action}$`, "i")).check();
  if (command.after) await field(`After ${nameOf(command.after)}`).check();
  if (command.note ?? command.trigger) await form.getByRole("textbox").fill(command.note ?? command.trigger);
  for (const [purpose, total] of Object.entries(command.rolls ?? {}))
    await field(rollLabels[purpose.split(":")[0]!]!).fill(String(total));
  await form.locator("[type=submit]").click();
  await form.waitFor({ state: "detached" });
}

async function tapOut(page: Page, command: Command, view: View): Promise<void> {
  if ("by" in command) {
    await page.getByRole("tab", { name: "Play" }).click();
    await page.getByRole("radio", { name: view.characters[command.by!]!.name }).check();
  }
  await begin(page, command, view);
  if (!["turn.end", "check.roll", "dismiss"].includes(command.type)) await fillIn(page, command, view);
}

test("the sample evening, tapped out on one phone for four, ends as it does through the SDK", async () => {
  const { gm, links } = await sampleTable(server());
  const player = await openPage(await gm.invite(sampleParty.map(({ id }) => id)), phone);
  const spectator = await openPage(links.spectator, television);
  const checked = new Set<string>();
  for (const { from, command } of sampleEvening(gm.view.seq)) {
    const seq = gm.view.seq + 1;
    if (from === "gm") await play(gm, command);
    else {
      await tapOut(player, command, gm.view);
      await until(() => expect(gm.view.seq).toBe(seq));
      if (command.type !== "turn.end") await spectator.locator(`[data-seq="${seq}"]`).waitFor();
    }
    if (gm.view.characters.lich?.visibility === "hidden")
      for (const page of [player, spectator]) expect(await page.content()).not.toContain("Vexmoor");
    const situation = gm.view.encounter?.interrupted ? "a readied action" : gm.view.checks.length > 1 && "due checks";
    if (situation && !checked.has(situation)) {
      checked.add(situation);
      await expectAccessible(player);
    }
  }
  expect(checked.size).toBe(2);

  const { gm: other } = await sampleTable(server());
  await playSampleEvening(other);
  expect(gm.view).toEqual(other.view);
}, 300_000);
