// The process of a server that manalog is compared with.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ContenderName, contenders } from "./contenders/all.js";

const [name, folder] = process.argv.slice(2);
const http = await contenders[name as ContenderName]().serve!(folder!);
if (!http.listening) await once(http.listen(0, "127.0.0.1"), "listening");
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
