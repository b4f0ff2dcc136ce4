import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../../shared/core/words.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { ask } from "../forms/ask.js";
import { nameIn, useScene } from "../session/scene.js";
import { send } from "../session/session.js";
import { Button } from "../ui/button.js";
import { classes } from "../ui/classes.js";
import { Badge } from "../ui/states.js";
import { openCharacter } from "./character-dialog.js";
import { classLine } from "./class-line.js";
import { type CardProps, Health, Magic } from "./vitals.js";

function QuickHarm({ id, character: { name, system } }: CardProps): VNode {
  const [typed, setTyped] = useState("");
  async function apply(type: "damage" | "heal"): Promise<void> {
    if (typed === "") return ask({ type, target: id });
    // Emptied first, so that a second Enter on a slow link deals nothing twice.
    setTyped("");
    if (!(await send({ type, target: id, amount: Number(typed) }))) setTyped(typed);
  }
  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key === "Enter" && typed !== "") apply(event.shiftKey ? "heal" : "damage");
  }
  return (
    <div class="desk-harm">
      <input
        class="input"
        type="number"
        min={0}
        placeholder="hp"
        aria-label={`Amount for ${name}`}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={applyOnEnter}
      />
      <Button small label={`Damage ${name}`} icon="sword" onClick={() => apply("damage")} />
      <Button small label={`Heal ${name}`} icon="heart" onClick={() => apply("heal")} />
      {system !== "none" && (
        <Button small icon="spark" label={`Cast as ${name}`} onClick={() => ask({ type: "cast", by: id })} />
      )}
      <Button
        small
        kind="quiet"
        icon="more"
        class="desk-more"
        label={`More for ${name}`}
        onClick={() => openCharacter(id)}
      />
    </div>
  );
}

function Spells({ character: { effects, affectedBy } }: CardProps): VNode | null {
  const borne = affectedBy.filter((mark) => !effects.some((effect) => effect.id === mark.id));
  if (effects.length + borne.length === 0) return null;
  return (
    <ul class="desk-spells" aria-label="Spells and conditions">
      {effects.map(({ id, spell, hold }) => (
        <li key={id}>
          <Badge tone={hold ? "mind" : "mana"} icon="spark">
            <span class="unseen">Has cast </span>
            {spell}
          </Badge>
        </li>
      ))}
      {borne.map(({ id, name, secret }) => (
        <li key={id}>
          <Badge icon={secret ? "hidden" : undefined}>
            <span class="unseen">Under </span>
            {name}
          </Badge>
        </li>
      ))}
    </ul>
  );
}

function Card(props: CardProps): VNode {
  const { id, character } = props;
  const { name, status, visibility, summoner } = character;
  const { view, live } = useScene();
  const acting = view.encounter?.acting === id;
  return (
    <li class={classes("desk-card", acting && "acting", character.system === "none" && "mundane")} aria-label={name}>
      <div class="desk-name">
        <h3>{name}</h3>

        {acting && <Badge tone="accent">Acting</Badge>}
        {status !== "up" && (
          <Badge tone="bad" icon="alert">
            {capitalised(status)}
          </Badge>
        )}

        <p>
          {summoner ? `Summoned by ${nameIn(view, summoner)}` : classLine(character)}
          {visibility !== "open" && `, ${visibility}`}
        </p>
      </div>
      <Health {...props} />
      <Magic {...props} />
      <Spells {...props} />
      {live && <QuickHarm {...props} />}
    </li>
  );
}

/** Everyone at a glance, live or in a past scene. The GM's own come first: players keep an eye on theirs. */
export function Cards(): VNode {
  const everyone = Object.entries(useScene().view.characters) as [string, OpenCharacter][];
  const sides = {
    "Behind the screen": everyone.filter(([, { visibility }]) => visibility !== "open"),
    "In the open": everyone.filter(([, { visibility }]) => visibility === "open"),
  };
  return (
    <>
      {Object.entries(sides).map(
        ([heading, side]) =>
          side.length > 0 && (
            <section key={heading} class="stack tight">
              <h2 class="eyebrow">{heading}</h2>
              <ul class="desk-cards">
                {side.map(([id, character]) => (
                  <Card key={id} {...{ id, character }} />
                ))}
              </ul>
            </section>
          ),
      )}
    </>
  );
}
