import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { testServer } from "../faults/scene.js";
import { isolde, lurker, scratch, sit, until } from "../server/party.js";
import { launchBrowser } from "../support/browser.js";
import { root } from "../support/build-folder.js";

test("the overlay shows what a spectator may see, outlives a crash, and stops when its link is revoked", async () => {
  const [server, browser] = await Promise.all([testServer(), launchBrowser()]);
  onTestFinished(() => browser.close());
  const { links } = await server.createTable();
  const gm = await sit(links.gm);
  const send = async (command: any) => expect(await gm.send(command)).toMatchObject({ ok: true });
  for (const command of [isolde, lurker, { ...isolde, id: "hood", name: "<b>Hood</b>", visibility: "masked" }])
    await send(command);

  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const shows = (selector: string, texts: unknown[]) =>
    until(async () => expect(await page.locator(selector).allTextContents()).toEqual(texts));
  const address = pathToFileURL(join(root, "examples/overlay/index.html")).href;
  await page.goto(address);
  await shows("#problem", [expect.stringContaining("Put #")]);
  await page.goto(`${address}#${links.spectator}`);
  await shows("li", [expect.stringMatching(/^IsoldeHP 500 \/ 500wizard \d+ \/ \d+$/), "<b>Hood</b>"]);

  await send({ type: "encounter.start", order: ["isolde", "lurker", "hood"] });
  await send({ type: "cast", by: "isolde", spell: "Mage Armor", targets: ["isolde"] });
  await shows("li[aria-current] small", ["Mage Armor"]);
  await shows("#story", [expect.stringContaining("Isolde casts Mage Armor")]);

  await send({ type: "turn.end" });
  await shows("li[aria-current] b", ["<b>Hood</b>"]);

  await server.restart();
  await send(scratch);
  await shows("li", [expect.stringContaining("HP 499 / 500"), "<b>Hood</b>"]);

  await send({ type: "encounter.end" });
  await send({ type: "monster.add", monster: "Ogre", name: "Bodyguard of the Crimson Hand", id: "ogre", count: 30 });
  const ogres = Object.keys(gm.view.characters).filter((id) => id.startsWith("ogre"));
  await send({ type: "encounter.start", order: ["isolde", ...ogres, "hood"] });
  await send({ type: "damage", target: ogres[0], amount: 1 });
  await send({ type: "cast", by: "isolde", spell: "Fireball", targets: ogres.slice(1), force: true });
  await shows("#story", [expect.stringContaining("Fireball")]);
  await shows("#more", ["and 24 more"]);
  expect(await page.evaluate(() => document.body.offsetHeight)).toBeLessThan(300);
  await send({ type: "turn.end" });
  await shows("li:first-child[aria-current] small", ["hurt"]);

  await gm.revoke("spectator");
  await shows("#problem", [expect.stringContaining("This link does not work")]);
  await shows("li", []);
  expect(errors).toEqual([]);
});
