// A process that writes to a store until it is killed or refused, and prints each seq once it is stored.
// With "load" it stops in the middle of loading a table instead. With "delete" it deletes its table once it is refused.
import { writeSync } from "node:fs";
import { openStore } from "../../../server/store/open.js";
import { claimed, newTable, owned, rows } from "./support.js";

const store = await openStore(JSON.parse(process.argv[2]!));
const say = (value: unknown) => writeSync(1, `${JSON.stringify(value)}\n`);
const forEver = () => new Promise(() => setInterval(() => {}, 1000));

if (process.argv[3] === "load") {
  await store.loadTable(newTable("t"), async (staged) => {
    await staged.add(rows(100));
    await staged.saveSnapshot("stood", { seq: 50, text: "state" });
    say("loading");
    await forEver();
  });
}

const at = (await store.table("t")) ? await claimed(store, "t") : await owned(store);
for (let seq = (await store.log("t").head()) + 1; ; seq++) {
  const appended = await store.append(
    at(seq, { line: `line ${seq}`.padEnd(3000), retry: { seat: "gm", id: `r${seq}` } }),
  );
  if (appended.outcome !== "stored" && process.argv[3] === "delete") {
    const deleted = await store.deleteTable("t");
    say({ deleted, appended: await store.append((await owned(store))(1)) });
    await forEver();
  }
  if (appended.outcome !== "stored") {
    say({ appended, seq, head: await store.log("t").head(), health: await store.health() });
    await forEver();
  }
  say(seq);
}
