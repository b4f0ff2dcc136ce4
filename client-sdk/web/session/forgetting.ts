import { useLayoutEffect, useState } from "preact/hooks";
import { table } from "./session.js";

/** Goes up whenever what has been read of the past may no longer stand, or no longer be this seat's to see. */
export function useForgettings(): number {
  const [times, setTimes] = useState(0);
  useLayoutEffect(() => table().onForget(() => setTimes((before) => before + 1)), []);
  return times;
}
