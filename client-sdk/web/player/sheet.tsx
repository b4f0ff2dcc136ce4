import type { VNode } from "preact";
import { abilities, abilityNames, saveNames, saves } from "../../../shared/core/abilities.js";
import { capitalised, signed } from "../../../shared/core/words.js";
import type { OpenCharacter } from "../../../shared/view/sheet/character-view.js";
import { pageOf } from "../systems/pages.js";
import type { SheetCell } from "../systems/system-page.js";
import { Figure } from "../ui/figure.js";

function cellsOf(character: OpenCharacter): SheetCell[] {
  return [
    ...abilities.map((ability): SheetCell => [capitalised(ability), abilityNames[ability], `abilities.${ability}`]),
    ...saves.map(
      (save): SheetCell => [saveNames[save], `${saveNames[save]} save`, `saves.${save}`, character.saves[save]],
    ),
    ["Initiative", "initiative", "initiative", character.initiative],
    ["Concentration", "Concentration", "concentration", character.concentration],
    ["Level", "level", "level"],
    ...(pageOf(character).sheetCells?.(character) ?? []),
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
