import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import type { ViewType } from "../../shared/core/view-types.js";
import { viewType } from "../../shared/view/sheet/view.js";
import { testServer } from "../faults/scene.js";
import { snippets } from "../package/pages.js";
import { sit } from "../server/party.js";
import { builtCli } from "../support/build.js";
import { root } from "../support/build-folder.js";
import { mira } from "../support/party.js";
import { testFolder } from "../support/stores.js";

const run = promisify(execFile);
const snippet = (language: string) => snippets(language).find(({ where }) => where.startsWith("docs/colyseus"))!.code;

// Node 22 has a WebSocket of its own, which Colyseus then uses in place of ws.
test.each(["--no-experimental-websocket", "--experimental-websocket"])(
  "the page's program casts (%s)",
  async (flag) => {
    const server = await testServer();
    const gm = await sit((await server.createTable()).links.gm);
    await gm.send(mira);
    const pool = () => gm.view.characters.mira!.magicka!.wizard!.pool;
    const before = pool();
    const program = snippet("js").replace("http://localhost:2567", server.url);
    const env = { ...process.env, LINK: await gm.invite("mira"), NO_COLOR: "1", FORCE_COLOR: undefined };
    const { stdout } = await run(process.execPath, [flag, "--input-type=module", "--eval", program], {
      cwd: root,
      env,
    });
    await gm.log();
    expect(stdout).toBe(`30\nMira ${before}\nMira ${pool()}\n{ ok: true, seq: 2 }\n`);
  },
);

function objectsIn(type: ViewType): Extract<ViewType, { kind: "object" }>[] {
  if (type.kind === "object") return [type, ...Object.values(type.fields).flatMap(objectsIn)];
  return type.kind === "list" || type.kind === "map" ? objectsIn(type.of) : [];
}

test("the page's commands write a C# and a GDScript class for each of the view's", { timeout: 180_000 }, async () => {
  const cwd = await testFolder();
  const manalog = `manalog() { "${process.execPath}" "${await builtCli()}" "$@"; }`;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  );
  await run("sh", ["-ec", `${manalog}\n${snippet("sh")}`], { cwd, env: { ...env, npm_config_prefer_offline: "true" } });

  const read = (path: string) => readFile(join(cwd, path), "utf8");
  const scripts = (await read("gdscript/schema.gd")).split(/^class /m);
  const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
  // Two of one name would fail here too.
  for (const { name, fields } of objectsIn(viewType)) {
    const script = scripts.find((text) => text.startsWith(`${name} `))!;
    expect(found(script, /Field\.new\("(\w+)"/g), name).toEqual(Object.keys(fields));
    expect(found(await read(`csharp/${name}.cs`), /public \S+ @?(\w+) =/g), name).toEqual(Object.keys(fields));
  }
  const character = await read("csharp/CharacterView.cs");
  expect(character).toContain("public double hp = -1e+300;");
  expect(character).toMatch(/MapSchema<TrackView> magicka/);
});
