// A stream overlay. Open index.html#LINK, where LINK is a table's spectator link.
const { Client } = window.Colyseus;

const link = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());
const [characters, more, story, problem] = ["characters", "more", "story", "problem"].map((id) =>
  document.getElementById(id),
);

/** One row, so that the stream stays in sight. */
const cardsMax = 8;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function gauge(label, value, max) {
  return element("label", `${label} ${value} / ${max}`, Object.assign(element("progress"), { max, value }));
}

/** A masked character has no numbers, so it gets no gauges. */
function gaugesOf({ hp, maxHp, magicka, mindspace }) {
  return [
    ...(hp === undefined ? [] : [gauge("HP", hp, maxHp)]),
    ...[...(magicka ?? [])].map(([name, track]) => gauge(name, track.pool, track.maxPool)),
    ...(mindspace ? [gauge("mindspace", mindspace.used, mindspace.total)] : []),
  ];
}

function cardOf(character, isActing) {
  const { name, status, looks = "unhurt", affectedBy } = character;
  const health = status === "up" ? looks : status;
  const notes = [...(health === "unhurt" ? [] : [health]), ...affectedBy.map((influence) => influence.name)];
  const card = element("li", element("b", name), ...gaugesOf(character), element("small", notes.join(", ")));
  if (isActing) card.setAttribute("aria-current", "true");
  return card;
}

/** Those in a fight in its order, from `acting` on if they do not all fit. Then the rest by name, the masked last. */
function lineUp({ characters, encounter }, acting) {
  const order = [...(encounter?.order ?? [])];
  const from = order.length > cardsMax ? Math.max(0, order.indexOf(acting)) : 0;
  const rest = [...characters]
    .filter(([id]) => !order.includes(id))
    .sort(([, a], [, b]) => a.masked - b.masked || a.name.localeCompare(b.name, "en", { numeric: true }));
  return [...order.slice(from), ...order.slice(0, from), ...rest.map(([id]) => id)];
}

function draw(state) {
  // For a moment, as the seat comes to see more or less of the table, the state is empty.
  if (!state.session) return;
  const { encounter } = state;
  // While someone hidden acts, a turn that is nobody's would give them away.
  const acting = encounter && (encounter.acting ?? encounter.next ?? encounter.order[0]);
  const ids = lineUp(state, acting);
  characters.replaceChildren(...ids.slice(0, cardsMax).map((id) => cardOf(state.characters.get(id), id === acting)));
  more.textContent = ids.length > cardsMax ? `and ${ids.length - cardsMax} more` : "";
}

/** Shows the table until the connection ends. */
async function watch() {
  const room = await new Client(new URL(link).origin).joinOrCreate("table", { link });
  // Colyseus's own reconnection does not outlive a server. Joining afresh does.
  room.reconnection.enabled = false;
  problem.textContent = "";
  room.onStateChange(draw);
  // Any other message, such as "forget", means that the last line may not be for this seat's eyes any more.
  room.onMessage("*", (kind, entry) => {
    story.replaceChildren(kind === "entry" ? element("span", entry.text) : "");
  });
  room.send("watch", true);
  let checking;
  await new Promise((ended) => {
    room.onLeave(ended);
    // A server that hangs closes no socket.
    checking = setInterval(() => room.request("about").catch(ended), 10_000);
  });
  clearInterval(checking);
  room.removeAllListeners();
  room.connection.close();
  story.textContent = "";
}

async function run() {
  if (!/^https?:/.test(link)) {
    problem.textContent = "Put # and a table's spectator link at the end of this page's address.";
    return;
  }
  for (;;) {
    try {
      await watch();
    } catch (error) {
      if (error.code === 400 || error.code === 401) {
        characters.replaceChildren();
        more.textContent = "";
        problem.textContent = error.message;
        return;
      }
    }
    problem.textContent = "Reconnecting…";
    await new Promise((resolve) => setTimeout(resolve, 500 + Math.random() * 1000));
  }
}

run();
