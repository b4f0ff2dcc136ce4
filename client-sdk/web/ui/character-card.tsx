import type { VNode } from "preact";
import { capitalised } from "../../../shared/core/words.js";
import type { CharacterView } from "../../../shared/view/sheet/character-view.js";
import { className } from "../session/class-name.js";
import { nameIn, useScene } from "../session/scene.js";
import { pageOf } from "../systems/pages.js";
import { classes } from "./classes.js";
import { HitPoints } from "./gauges.js";
import { Icon } from "./icon.js";
import { Badge } from "./states.js";

/** "Wizard 6", or what else there is to say of it. */
export function Calling({ character }: { readonly character: CharacterView }): VNode {
  const { view, sight } = useScene();
  const { classes: levels = [], level, summoner } = character;
  const trained = levels.map((one) => `${className(one.class, sight.book)} ${one.level}`).join(", ");
  const text = summoner ? `Summoned by ${nameIn(view, summoner)}` : trained || (level ? `Level ${level}` : "");
  return <span class="calling">{text}</span>;
}

export function StatusBadges({ id, character: { status } }: { id: string; character: CharacterView }): VNode {
  const { encounter } = useScene().view;
  return (
    <>
      {status !== "up" && <Badge tone="bad">{capitalised(status)}</Badge>}
      {encounter?.delaying.includes(id) && <Badge icon="pause">Delaying</Badge>}
      {encounter && Object.hasOwn(encounter.readied, id) && <Badge icon="eye">Readied</Badge>}
    </>
  );
}

/** More characters than this are too many for a whole card each. */
export const wholeCardsMax = 6;

/** What anyone at the table may know of a character, at a glance. A `brief` one leaves out its magic. */
export function CharacterCard({ id, brief }: { readonly id: string; readonly brief?: boolean }): VNode | null {
  const { characters, encounter } = useScene().view;
  const character = characters[id];
  if (!character) return null;
  const { Gauge } = pageOf(character);
  const acting = encounter?.acting === id;
  const borne = character.affectedBy.map(({ name }) => name);
  const elsewhere = character.effects.filter(({ targets }) => targets.length === 0).map(({ spell }) => spell);
  const spells = [...new Set([...character.conditions, ...borne, ...elsewhere].map(capitalised))];
  return (
    <li class={classes("character-card", acting && "acting", character.status !== "up" && "down")}>
      <div class="character-card-head">
        <h3>{character.name}</h3>
        <Calling character={character} />
        {acting && <Badge tone="accent">Acting</Badge>}
        {encounter?.next === id && !acting && <Badge>Next</Badge>}
        <StatusBadges id={id} character={character} />
      </div>
      {!character.masked && (
        <>
          <HitPoints id={id} character={character} />
          {!brief && <Gauge id={id} character={character} compact />}
        </>
      )}
      {character.masked && (
        <p class="character-card-mask">
          <Icon name="hidden" />{" "}
          {character.status === "up" && character.looks ? capitalised(character.looks) : "Numbers unknown"}
        </p>
      )}
      {spells.length > 0 && (
        <p class="character-card-marks">
          {spells.map((name) => (
            <Badge key={name} tone="mind">
              {name}
            </Badge>
          ))}
        </p>
      )}
    </li>
  );
}
