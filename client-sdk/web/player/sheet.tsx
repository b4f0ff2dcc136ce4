import type { VNode } from "preact";
import { capitalised, signed } from "../../../shared/core/words.js";
import { abilities, abilityNames, saveNames, saves } from "../../../shared/engine.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { Figure } from "../ui/figure.js";

type Cell = readonly [short: string, name: string, path: string, bonus?: number];

function cellsOf(character: OpenCharacter): Cell[] {
  const tracks = Object.keys(character.magicka ?? {});
  const of = (track: string): string => (tracks.length > 1 ? ` (${track})` : "");
  return [
    ...abilities.map((ability): Cell => [capitalised(ability), abilityNames[ability], `abilities.${ability}`]),
    ...saves.map((save): Cell => [saveNames[save], `${saveNames[save]} save`, `saves.${save}`, character.saves[save]]),
    ["Initiative", "initiative", "initiative", character.initiative],
    ["Concentration", "Concentration", "concentration", character.concentration],
    ["Level", "level", "level"],
    ...tracks.flatMap((track): Cell[] => [
      [`Base tap${of(track)}`, "base tap", `magicka.${track}.baseTap`],
      [`Tolerance${of(track)}`, "strain tolerance", `magicka.${track}.tolerance`],
      [`Usage${of(track)}`, "usage", `magicka.${track}.usage`],
    ]),
    ...(character.mindspace ? ["mental", "physical"] : []).map(
      (power): Cell => [capitalised(power), `${power} power`, `mindspace.${power}`],
    ),
  ];
}

export function Sheet({ id, character }: { readonly id: string; readonly character: OpenCharacter }): VNode {
  return (
    <dl class="sheet">
      {cellsOf(character).map(([short, name, path, bonus]) => (
        <div key={path}>
          <dt>{short}</dt>
          <dd>
            <Figure path={`characters.${id}.${path}`} label={`${character.name}'s ${name}`}>
              {bonus === undefined ? undefined : signed(bonus)}
            </Figure>
          </dd>
        </div>
      ))}
    </dl>
  );
}
