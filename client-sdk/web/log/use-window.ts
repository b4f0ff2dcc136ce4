import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { matching } from "../ui/media.js";
import type { Strip } from "./strips.js";

/** The strips to draw, and where. Lengths are in pixels. */
interface Window {
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly drawn: readonly { readonly strip: Strip; readonly height: number; readonly lines: number }[];
  readonly height: number;
  readonly top: number;
  readonly scrolled: boolean;
  readonly onScroll: () => void;
  readonly toTop: () => void;
}

/** The entry nearest the top edge, which stays there as strips come and go. Without one, the list follows the newest. */
type Anchor = { readonly list: unknown; readonly seq: number; readonly past: number } | undefined;

const touched = matching("(pointer: coarse)");
/** In rems. They go with log.css, and a letter is as wide as in the widest of the fonts. */
const rems = { line: 1.125, padding: 0.5, heading: 1.5, finger: 2.75, letter: 0.5, margins: 3.5 };
const linesMax = 6;
const stripsBeyond = 8;
/** Browsers cap an element's height. A longer list scrolls more than a pixel for each of the scrollbar's. */
const heightMax = 8_000_000;

/** The last place whose top is at or above `offset`. */
function placeAt(tops: Float64Array, offset: number): number {
  let [low, high] = [0, tops.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((tops[middle] as number) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** `list` is whatever stays the same for as long as the strips are of one list. */
export function useWindow(list: unknown, strips: readonly Strip[], picked: number | undefined): Window {
  const scroller = useRef<HTMLDivElement>(null);
  const rem = useMemo(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize), []);
  const [{ room, width }, setBox] = useState({ room: 0, width: 0 });
  const [anchor, setAnchor] = useState<Anchor>();
  // Heights are reckoned and not measured, so that a strip far out of view has its place.
  const letters = Math.max(20, (width / rem - rems.margins) / rems.letter);
  const linesOf = ({ text = "" }: Strip): number => Math.min(linesMax, Math.max(2, Math.ceil(text.length / letters)));
  const headingRems = touched.value ? rems.finger : rems.heading;
  const heightOf = (strip: Strip): number =>
    rem * (strip.kind === "entry" ? rems.padding + rems.line * linesOf(strip) : headingRems);
  const tops = useMemo(() => {
    const sums = new Float64Array(strips.length + 1);
    for (const [place, strip] of strips.entries()) sums[place + 1] = (sums[place] as number) + heightOf(strip);
    return sums;
  }, [strips, letters, headingRems]);
  const whole = tops.at(-1) as number;
  /** Of this entry, or else of the next older one. */
  const topOf = (seq: number): number =>
    tops.at(strips.findIndex((strip) => strip.kind === "entry" && strip.seq <= seq)) as number;
  const height = Math.min(whole, heightMax);
  const stretch = whole > height ? (whole - room) / (height - room) : 1;
  const offset =
    anchor && anchor.list === list ? Math.max(0, Math.min(topOf(anchor.seq) + anchor.past, whole - room)) : 0;

  function moveTo(to: number): void {
    let place = placeAt(tops, to);
    while (place < strips.length && strips[place]?.kind !== "entry") place++;
    setAnchor(to > 0 ? { list, seq: strips[place]?.seq ?? 0, past: to - (tops[place] as number) } : undefined);
  }

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => setBox({ room: element.clientHeight, width: element.offsetWidth }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // The scrollbar is moved only when the strips have moved under it, so as not to fight a scroll in progress.
  const reported = useRef(0);
  useLayoutEffect(() => {
    if (Math.abs(offset - reported.current) >= 1) (scroller.current as HTMLElement).scrollTop = offset / stretch;
    reported.current = offset;
  }, [offset, stretch]);

  const finger = rem * rems.finger;
  useLayoutEffect(() => {
    const at = picked === undefined ? offset : topOf(picked);
    if (room > 0 && (at < offset || at + finger > offset + room)) moveTo(at - (room - finger) / 2);
  }, [picked, room > 0]);

  const first = Math.max(0, placeAt(tops, offset) - stripsBeyond);
  return {
    scroller,
    drawn: strips
      .slice(first, placeAt(tops, offset + room) + stripsBeyond)
      .map((strip) => ({ strip, height: heightOf(strip), lines: linesOf(strip) })),
    height,
    top: offset / stretch - offset + (tops[first] as number),
    scrolled: offset > finger,
    onScroll: () => {
      reported.current = (scroller.current as HTMLElement).scrollTop * stretch;
      moveTo(reported.current);
    },
    toTop: () => moveTo(0),
  };
}
