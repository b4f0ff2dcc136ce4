import type { Attack, Power } from "../../core/arsenal.js";
import type { Character } from "../../core/character.js";
import { notation } from "../../core/formula.js";
import { defined } from "../../core/records.js";
import { capitalised, count, list, signed } from "../../core/words.js";
import { total } from "../../core/working.js";
import { attackDamage, blowBonus } from "../../rules/combat.js";
import { targetingInWords } from "../../rules/mechanics/predicates.js";
import { stagesInWords } from "../../rules/mechanics/stages.js";
import { againstDc, counted, present, type Voice } from "../../rules/mechanics/voice.js";
import { levelOf } from "../../rules/scores.js";
import { asWielded } from "../../rules/weapons.js";
import { labelled, type Mechanics } from "./mechanics.js";

function voiceOf({ sheet }: Character, dc = 10): Voice {
  return { level: levelOf(sheet), resisting: againstDc(dc) };
}

/** One of `character.sheet.attacks`, as things stand: "+9/+4 melee, 1d8 + 5 (19-20/×2)". */
export function attackMechanics(character: Character, attack: Attack): Mechanics {
  const {
    name,
    ranged,
    touch,
    kind = "weapon",
    bypasses,
    threat = 20,
    critical = 2,
    extra = [],
    onHit = [],
  } = asWielded(character, attack);
  const voice = voiceOf(character, attack.dc);
  const bonuses = attack.bonuses.map((_, blow) => signed(total(blowBonus(character, attack, blow)))).join("/");
  const toHit = `${bonuses} ${ranged ? "ranged" : "melee"}${touch ? " touch" : ""}`;
  const dice = attackDamage(character, attack);
  const crit = present(threat < 20 && `${threat}-20`, critical !== 2 && `×${critical}`).join("/");
  const damage = present(
    dice && present(dice, kind !== "weapon" && kind, crit && `(${crit})`).join(" "),
    ...extra.map((more) => `${notation(more.amount, voice.level)} ${more.kind}`),
  ).join(" plus ");
  return {
    name,
    brief: present(toHit, damage).join(", "),
    lines: labelled({
      "To hit": toHit,
      Damage: damage,
      "Counts as": bypasses && list(bypasses),
      "On a hit": stagesInWords(onHit, voice),
    }),
  };
}

/** One of `character.sheet.powers`: a breath, a gaze or another special attack. */
export function powerMechanics(character: Character, power: Power): Mechanics {
  const { name, about, action = "standard", perDay, recharge, shares } = power;
  const voice = voiceOf(character, power.dc);
  const does = stagesInWords(power.stages, voice);
  return defined({
    name,
    summary: about,
    brief: capitalised(does[0] ?? ""),
    lines: labelled({
      Reaches: targetingInWords(power.targets, voice),
      Does: does,
      When: present(
        `a ${action === "full" ? "full-round" : action} action`,
        perDay && `${count(perDay, "use")} a day`,
        recharge !== undefined && `ready again in ${counted(recharge, "rounds", voice)}`,
        shares && `shared with its other ${shares}`,
      ).join("; "),
    }),
  });
}
