import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LogRows } from "./log-rows.js";

/** The rows to draw, and where. Lengths are in pixels. */
interface Window {
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly first: number;
  readonly last: number;
  readonly height: number;
  readonly top: number;
  readonly rowHeight: number;
  readonly scrolled: boolean;
  readonly onScroll: () => void;
  readonly toTop: () => void;
}

/** The entry at the top edge, which stays there as rows come and go. Without one, the list follows the newest. */
type Anchor = { readonly rows: LogRows; readonly seq: number; readonly past: number } | undefined;

const rowRems = 3.5;
const rowsBeyond = 8;
/** Browsers cap an element's height. A longer list scrolls more than a pixel for each of the scrollbar's. */
const heightMax = 8_000_000;

export function useWindow(rows: LogRows, picked: number | undefined): Window {
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = useMemo(() => rowRems * Number.parseFloat(getComputedStyle(document.documentElement).fontSize), []);
  const [room, setRoom] = useState(0);
  const [anchor, setAnchor] = useState<Anchor>();
  const whole = rows.seqs.length * rowHeight;
  const height = Math.min(whole, heightMax);
  const stretch = whole > height ? (whole - room) / (height - room) : 1;
  const offset =
    anchor?.rows === rows ? Math.max(0, Math.min(rows.rowOf(anchor.seq) * rowHeight + anchor.past, whole - room)) : 0;

  function moveTo(to: number): void {
    const seq = rows.seqs[Math.floor(to / rowHeight)];
    setAnchor(to > 0 && seq !== undefined ? { rows, seq, past: to % rowHeight } : undefined);
  }

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => setRoom(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // The scrollbar is moved only when the rows have moved under it, so as not to fight a scroll in progress.
  const reported = useRef(0);
  useLayoutEffect(() => {
    if (Math.abs(offset - reported.current) >= 1) (scroller.current as HTMLElement).scrollTop = offset / stretch;
    reported.current = offset;
  }, [offset, stretch]);

  useLayoutEffect(() => {
    const at = picked === undefined || room === 0 ? offset : rows.rowOf(picked) * rowHeight;
    if (room > 0 && (at < offset || at + rowHeight > offset + room))
      moveTo(at - Math.floor(room / rowHeight / 2) * rowHeight);
  }, [picked, room > 0]);

  const first = Math.max(0, Math.floor(offset / rowHeight) - rowsBeyond);
  return {
    scroller,
    first,
    last: Math.ceil((offset + room) / rowHeight) + rowsBeyond,
    height,
    top: offset / stretch - offset + first * rowHeight,
    rowHeight,
    scrolled: offset > rowHeight,
    onScroll: () => {
      reported.current = (scroller.current as HTMLElement).scrollTop * stretch;
      moveTo(reported.current);
    },
    toTop: () => moveTo(0),
  };
}
