import "./styles/index.css";
import { type ComponentChildren, render } from "preact";
import { fillGaps } from "./old-browsers/gaps.js";
import { OpenDialogs } from "./ui/dialog.js";
import { ignoreDoubleTaps } from "./ui/double-taps.js";
import { keepFocus } from "./ui/keep-focus.js";
import { lazy } from "./ui/loaded.js";
import { Notices } from "./ui/notices.js";
import { followTheme } from "./ui/theme.js";

const Welcome = lazy(async () => (await import("./host/welcome.js")).Welcome);
const HostPage = lazy(async () => (await import("./host/host-page.js")).HostPage);
const TablePage = lazy(async () => (await import("./session/table-page.js")).TablePage);

function pageAt({ pathname, hash }: Location): ComponentChildren {
  if (pathname.startsWith("/t/")) return <TablePage />;
  return pathname.startsWith("/host") && hash ? <HostPage /> : <Welcome />;
}

followTheme();
ignoreDoubleTaps();
keepFocus();
// The fragment is the seat or the host key, and a browser does not load a page again for a new one.
addEventListener("hashchange", () => location.reload());
// A page that the Back button thaws has slept through whatever changed.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// Safari 15 cannot be trusted with an `await` at the top of a module.
void fillGaps().then(() =>
  render(
    <>
      {pageAt(location)}
      <OpenDialogs />
      <Notices />
    </>,
    document.getElementById("page") as HTMLElement,
  ),
);
