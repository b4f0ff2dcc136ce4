// Loaded into a server or worker by NODE_OPTIONS. A job's thread then stays at entry 200 until it is told to stop.
import { isMainThread } from "node:worker_threads";

// The cells of server/jobs/gauge.ts.
const [begunAt, doneAt, stopAt, cellCount] = [0, 1, 3, 4];
const { store } = Atomics;

if (!isMainThread) {
  Atomics.store = (cells, at, value) => {
    const stored = store(cells, at, value);
    const midway = cells.length === cellCount && at === begunAt && cells[doneAt] === 200;
    while (midway && !Atomics.load(cells, stopAt)) Atomics.wait(cells, stopAt, 0, 5);
    return stored;
  };
}
