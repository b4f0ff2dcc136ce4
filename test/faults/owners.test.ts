import { expect, test } from "vitest";
import { recoverGmLink } from "../../client-sdk/index.js";
import { isolde, scratch, sit, until } from "../server/party.js";
import { testRedis } from "../support/stores.js";
import { via } from "./load.js";
import { health, tablesOpenAt, testCable, testServer } from "./scene.js";

// test/infra kills, freezes and stops owners behind the real proxy.

test("an owner that is cut off from Redis lets its clients go, and seats nobody at its stale copy", async () => {
  const redis = await testRedis();
  const cable = await testCable(redis.port);
  const [owner, other] = await Promise.all([
    testServer({ redis: { ...redis, url: `redis://${cable.address}` } }),
    testServer({ redis }),
  ]);
  const { links } = await owner.createTable();
  const stranded = await sit(links.gm);
  await stranded.send(isolde);

  cable.unplug();
  const waiting = stranded.send(scratch);
  await until(() => expect(stranded.status).toBe("reconnecting"));
  expect([await tablesOpenAt(owner), (await health(owner)).status]).toEqual([0, 503]);
  const moved = await sit(via(other.url, links.gm));
  expect(await moved.send(scratch)).toEqual({ ok: true, seq: 2 });

  cable.plugIn();
  expect(await waiting).toEqual({ ok: true, seq: 3 });
  expect([await tablesOpenAt(owner), await tablesOpenAt(other)]).toEqual([0, 1]);
});

test("a link that is replaced while its table's owner is not listening still stops working", async () => {
  const redis = await testRedis();
  const [owner, other] = await Promise.all([testServer({ redis }), testServer({ redis })]);
  const { id, links } = await owner.createTable();
  const gm = await sit(links.gm);

  owner.pause();
  await redis.command("CLIENT", "KILL", "TYPE", "pubsub");
  await recoverGmLink(other.url, id, { key: other.key });
  owner.resume();
  await until(() => expect(gm.status).toBe("ended"));
});
