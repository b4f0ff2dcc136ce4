import type { VNode } from "preact";
import { capitalised } from "../../../shared/core/words.js";
import type { CharacterView } from "../../../shared/view/sheet/character-view.js";
import { stateOf } from "../session/burdens.js";
import { useScene } from "../session/scene.js";
import type { Target } from "../session/sides.js";
import { pageOf } from "../systems/pages.js";
import { classes, type Tone } from "../ui/classes.js";
import { Bar, HealthBar } from "../ui/gauges.js";
import { Badge } from "../ui/states.js";

const woundTones: Readonly<Record<NonNullable<CharacterView["looks"]>, Tone>> = {
  unhurt: "good",
  hurt: "accent",
  "badly hurt": "warn",
  "near death": "bad",
};

const marksShown = 4;

function Health({ character }: Pick<Target, "character">): VNode {
  const { status, looks = "unhurt" } = character;
  if (character.masked)
    return (
      <p class={`tile-looks ${status === "up" ? woundTones[looks] : "bad"}`}>
        {capitalised(status === "up" ? looks : status)}
      </p>
    );
  return (
    <>
      <p class="tile-line">
        <span>
          <b>{character.hp}</b> of {character.maxHp}
          {character.tempHp > 0 && ` +${character.tempHp}`}
        </span>
        <b>{stateOf(character)}</b>
      </p>
      <HealthBar character={character} />
      {pageOf(character)
        .reserves?.(character)
        .map(({ value, max, unit, tone, warning }, index) => (
          <div key={index} class="tile-reserve">
            <Bar {...{ tone, value, max }} />
            {value} {unit}
            {warning && `, ${warning}`}
          </div>
        ))}
    </>
  );
}

/** A character in as little room as can be read from across a room. */
export function Tile({ id, label, character }: Target): VNode {
  const { encounter } = useScene().view;
  const { conditions, affectedBy, status } = character;
  const ailments = status === "dead" ? [] : conditions.map(capitalised);
  const spells = status === "dead" ? [] : affectedBy.map(({ name }) => capitalised(name));
  const marks = [...new Set([...ailments, ...spells])];
  const acting = encounter?.acting === id;
  return (
    <li class={classes("character-card tile", acting && "acting", status !== "up" && "down")}>
      <div class="tile-line">
        <h3>{label}</h3>
        {acting ? <Badge tone="accent">Acting</Badge> : encounter?.next === id && <Badge>Next</Badge>}
      </div>
      <Health character={character} />
      {marks.length > 0 && (
        <p class="tile-marks">
          {marks.slice(0, marksShown).map((name) => (
            <Badge key={name} tone={ailments.includes(name) ? "warn" : "mind"}>
              {name}
            </Badge>
          ))}
          {marks.length > marksShown && <Badge>+{marks.length - marksShown}</Badge>}
        </p>
      )}
    </li>
  );
}
