// A stream overlay. Open index.html#LINK, where LINK is a table's spectator link.
const { Client } = window.Colyseus;

const link = location.hash.slice(1);
const [characters, story, problem] = ["characters", "story", "problem"].map((id) => document.getElementById(id));

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function gauge(label, value, max) {
  return element("label", `${label} ${value} / ${max}`, Object.assign(element("meter"), { max, value }));
}

/** A masked character has no numbers, so it gets no gauges. */
function gaugesOf({ hp, maxHp, magicka, mindspace }) {
  return [
    ...(hp === undefined ? [] : [gauge("HP", hp, maxHp)]),
    ...[...(magicka ?? [])].map(([name, track]) => gauge(name, track.pool, track.maxPool)),
    ...(mindspace ? [gauge("mindspace", mindspace.used, mindspace.total)] : []),
  ];
}

function draw(state) {
  // For a moment, as the seat comes to see more or less of the table, the state is empty.
  if (!state.session) return;
  const cards = [...state.characters].map(([id, character]) => {
    const notes = [
      ...(character.status === "up" ? [] : [character.status]),
      ...character.affectedBy.map(({ name }) => name),
    ];
    const card = element("li", character.name, ...gaugesOf(character), element("small", notes.join(", ")));
    if (state.encounter?.acting === id) card.setAttribute("aria-current", "true");
    return card;
  });
  characters.replaceChildren(...cards);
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
    story.textContent = kind === "entry" ? entry.text : "";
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
        problem.textContent = error.message;
        return;
      }
    }
    problem.textContent = "Reconnecting…";
    await new Promise((resolve) => setTimeout(resolve, 500 + Math.random() * 1000));
  }
}

run();
