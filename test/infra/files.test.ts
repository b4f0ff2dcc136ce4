import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testServer } from "../faults/scene.js";
import { root } from "../support/build-folder.js";
import { testFolder } from "../support/stores.js";
import { composition, infra } from "./deployment.js";

// These need Docker or systemd to run whole, so each is held against the project as far as can be done without.

test("the compose file mounts files that exist, and publishes only the proxy, on loopback", async () => {
  const services: any[] = Object.values((await composition({ MANALOG_KEY: "k", REDIS_PASSWORD: "p" })).services);
  const mounted = services.flatMap(({ volumes = [] }) => volumes).filter((volume) => volume.startsWith("./"));
  expect(mounted.map((volume) => existsSync(join(root, "infra", volume.split(":")[0])))).toEqual([true, true]);
  expect(services.flatMap(({ ports = [] }) => ports)).toEqual(["127.0.0.1:8080:8080"]);
});

test("all that the image's build is given exists", async () => {
  const given = (await infra("Dockerfile.dockerignore")).match(/(?<=^!).+/gm)!;
  expect(given.filter((path) => !existsSync(join(root, path)))).toEqual([]);
});

test.each([
  ["Dockerfile", /^CMD \["serve", (.*)\]$/m, "/data"],
  ["manalog.service", /^ExecStart=.* serve (.*) \$MANALOG_OPTIONS$/m, "%S/manalog"],
])("the command in %s starts a server that keeps its tables there, and stops cleanly", async (file, line, data) => {
  const folder = await testFolder();
  const here: Record<string, string> = { [data]: folder, "0.0.0.0": "127.0.0.1" };
  const words = line.exec(await infra(file))![1]!.match(/[^\s",]+/g)!;
  const server = await testServer({ args: words.map((word) => here[word] ?? word) });
  await server.createTable();
  expect(await server.kill("SIGTERM")).toBe(0);
  expect(existsSync(join(folder, "tables.mdb"))).toBe(true);
});
