import { expect, test } from "vitest";
import { until } from "../server/party.js";
import { openPage, phone } from "../support/page.js";
import { dialog, play, sampleTable, serverForFile } from "./seats.js";

const server = serverForFile();

test("a spell-like ability shows its note and its wait, and its plain use keeps the quickened ones", async () => {
  const innate = [
    { spell: "Magic Missile", casterLevel: 5, perDay: 3, quickened: true },
    { spell: "Magic Missile", casterLevel: 5 },
    { spell: "Blur", casterLevel: 3, recharge: 600, note: "Self only" },
  ];
  const { gm } = await sampleTable(server());
  await play(
    gm,
    { type: "character.add", id: "oren", name: "Oren", system: "none", hp: 30, innate },
    { type: "cast", by: "oren", spell: "Blur", from: "innate", targets: ["oren"] },
  );
  const page = await openPage(await gm.invite("oren"), phone);
  expect(await page.getByRole("button", { name: /^Blur ready in .* · Self only$/ }).isDisabled()).toBe(true);
  await page.getByRole("button", { name: "Magic Missile 3 left · quickened" }).waitFor();
  await page.getByRole("button", { name: "Magic Missile at will" }).click();
  await dialog(page).getByText("Wren").first().click();
  await dialog(page).locator("[type=submit]").click();
  await until(async () =>
    expect((await gm.log({ newest: true, limit: 1 }))[0]!.command).toMatchObject({
      spell: "Magic Missile",
      as: "unquickened",
    }),
  );
});
