import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../support/browser.js";
import { root } from "../support/build-folder.js";
import { mira } from "../support/party.js";
import { startServer } from "../support/server.js";

test("a page on another site plays through the SDK with a link, and cannot act as the host", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["client-sdk/index.ts"],
    bundle: true,
    globalName: "manalog",
    write: false,
    logLevel: "error",
  });
  const site = createServer((_request, response) =>
    response.setHeader("content-type", "text/html").end("<title>Elsewhere</title>"),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
  await page.addScriptTag({ content: outputFiles[0]!.text });

  const given = { link: (await server.createTable()).links.gm, url: server.url, key: server.key, command: mira };
  const outcome = await page.evaluate(async ({ link, url, key, command }) => {
    const { joinTable, listTables } = (globalThis as any).manalog;
    const table = await joinTable(link);
    const reply = await table.send(command);
    return {
      reply,
      name: table.view.characters.mira.name,
      hosting: await listTables(url, { key }).catch((error: any) => error.code),
    };
  }, given);
  expect(outcome).toEqual({ reply: { ok: true, seq: 1 }, name: "Mira", hosting: "unreachable" });
});
