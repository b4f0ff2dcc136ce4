import { total } from "../../core/working.js";
import { againstDc } from "../../rules/mechanics/voice.js";
import type { MagicSystem } from "../magic-system.js";
import { savingThrow } from "../saving-throw.js";
import { checkSheet, offers } from "./access.js";
import { checkClass, classes, classParts } from "./classes.js";
import { evolve, type MagickaEvent, type Mind, type Tie } from "./events.js";
import { effectFigures, figures } from "./figures.js";
import { costs, sustainLimit, sustains, tapPerLevel, waivedCost } from "./house-rules.js";
import { adopt } from "./importing.js";
import { lab } from "./lab.js";
import { outlook, pay, released } from "./paying.js";
import { quote } from "./price.js";
import { readings } from "./readings.js";
import { adjust, refit } from "./refit.js";
import { charted, spending } from "./reports.js";
import { listing, spellFields } from "./spells.js";
import { rest } from "./strain.js";
import { overtap, overtapCommand, roundsPass, turnBegins, turnEnds } from "./tapping.js";
import { tell } from "./tell.js";
import { view } from "./view.js";

export const magicka = {
  id: "magicka",
  name: "Magicka",
  isDefault: true,
  classes,
  classParts,
  spellFields,
  listing,
  lab,
  houseRules: [sustainLimit, waivedCost, costs, sustains, tapPerLevel],
  readings,
  commands: [{ ...overtapCommand, decide: overtap }],
  evolve,
  tell,
  view,
  figures,
  effectFigures,
  charted,
  spending,
  checkSheet,
  checkClass,
  adopt,
  refit,
  adjust,
  offers,
  quote,
  pay,
  outlook,
  released,
  contest: (_hand, _caster, { tie }) => savingThrow(tie.dc ?? []),
  resisting: ({ tie }) => againstDc(tie.dc && total(tie.dc)),
  dismissal: () => "free",
  turnBegins,
  turnEnds,
  roundsPass,
  rest,
} as const satisfies MagicSystem<Mind, Tie, MagickaEvent>;
