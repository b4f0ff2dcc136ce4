// Loaded into a server by NODE_OPTIONS. Whichever thread reads an export's last line stands still until RELEASE exists.
import { existsSync, writeSync } from "node:fs";

const { parse } = JSON;
const never = new Int32Array(new SharedArrayBuffer(4));

JSON.parse = (text, reviver) => {
  if (String(text).startsWith('{"format":"manalog-end"')) {
    writeSync(2, "holding a copy\n");
    while (!existsSync(process.env.RELEASE)) Atomics.wait(never, 0, 0, 10);
  }
  return parse(text, reviver);
};
