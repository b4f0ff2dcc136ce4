// Open Game Content: see OGL.txt.
import type { Discipline } from "./disciplines.js";

/** The catalogue's spells by Discipline (S4), model-labelled. One that is left out goes by `likelyDiscipline`. */
// biome-ignore format: a table
export const spellsByDiscipline: Readonly<Record<Discipline, readonly string[]>> = {
  Affliction: [
    "Acid Arrow", "Acid Fog", "Acid Splash", "Bestow Curse", "Blindness/Deafness", "Cloudkill", "Contagion", "Eyebite",
    "Ghoul Touch", "Mark of Justice", "Poison", "Ray of Enfeeblement", "Ray of Exhaustion", "Slow", "Stinking Cloud",
    "Symbol of Pain", "Symbol of Weakness", "Touch of Fatigue", "Waves of Exhaustion", "Waves of Fatigue",
  ],
  Arcana: [
    "Antimagic Field", "Arcane Mark", "Binding", "Break Enchantment", "Contingency", "Dispel Magic",
    "Dispel Magic, Greater", "Erase", "Freedom", "Imbue with Spell Ability", "Imprisonment", "Limited Wish",
    "Mage's Disjunction", "Mage's Lucubration", "Magic Aura", "Mnemonic Enhancer", "Permanency", "Prestidigitation",
    "Read Magic", "Secret Page", "Spectral Hand", "Spell Turning", "Spellstaff", "Temporal Stasis", "Time Stop", "Wish",
  ],
  Beasts: [
    "Animal Growth", "Animal Messenger", "Animal Trance", "Awaken", "Creeping Doom", "Giant Vermin",
    "Hide from Animals", "Insect Plague", "Magic Fang", "Magic Fang, Greater", "Mount", "Reduce Animal", "Repel Vermin",
    "Speak with Animals", "Summon Nature's Ally I", "Summon Nature's Ally II", "Summon Nature's Ally III",
    "Summon Nature's Ally IV", "Summon Nature's Ally IX", "Summon Nature's Ally V", "Summon Nature's Ally VI",
    "Summon Nature's Ally VII", "Summon Nature's Ally VIII", "Summon Swarm",
  ],
  Charm: [
    "Antipathy", "Calm Animals", "Calm Emotions", "Cause Fear", "Charm Animal", "Charm Monster", "Charm Monster, Mass",
    "Charm Person", "Command", "Command, Greater", "Confusion", "Confusion, Lesser", "Crushing Despair", "Daze",
    "Daze Monster", "Deep Slumber", "Demand", "Dominate Animal", "Dominate Monster", "Dominate Person", "Doom",
    "Enthrall", "Fear", "Feeblemind", "Geas, Lesser", "Geas/Quest", "Glibness", "Good Hope", "Hideous Laughter",
    "Hold Animal", "Hold Monster", "Hold Monster, Mass", "Hold Person", "Hold Person, Mass", "Hypnotism", "Insanity",
    "Irresistible Dance", "Lullaby", "Mind Fog", "Modify Memory", "Power Word Blind", "Power Word Stun", "Rage",
    "Remove Fear", "Scare", "Sleep", "Song of Discord", "Suggestion", "Suggestion, Mass", "Symbol of Fear",
    "Symbol of Insanity", "Symbol of Persuasion", "Symbol of Sleep", "Symbol of Stunning", "Sympathy",
    "Touch of Idiocy", "Zone of Truth",
  ],
  Cold: [
    "Chill Metal", "Cone of Cold", "Freezing Sphere", "Ice Storm", "Polar Ray", "Ray of Frost", "Sleet Storm",
    "Wall of Ice",
  ],
  Creation: [
    "Clone", "Create Food and Water", "Fabricate", "Grease", "Mage's Magnificent Mansion", "Major Creation",
    "Make Whole", "Mending", "Minor Creation", "Rope Trick", "Secure Shelter", "Shrink Item", "Simulacrum", "Tiny Hut",
    "Web",
  ],
  Death: [
    "Animate Dead", "Chill Touch", "Circle of Death", "Command Undead", "Control Undead", "Create Greater Undead",
    "Create Undead", "Death Knell", "Destruction", "Disrupt Undead", "Disrupting Weapon", "Energy Drain", "Enervation",
    "False Life", "Finger of Death", "Gentle Repose", "Halt Undead", "Harm", "Hide from Undead",
    "Inflict Critical Wounds", "Inflict Critical Wounds, Mass", "Inflict Light Wounds", "Inflict Light Wounds, Mass",
    "Inflict Minor Wounds", "Inflict Moderate Wounds", "Inflict Moderate Wounds, Mass", "Inflict Serious Wounds",
    "Inflict Serious Wounds, Mass", "Magic Jar", "Power Word Kill", "Slay Living", "Soul Bind", "Speak with Dead",
    "Symbol of Death", "Trap the Soul", "Undeath to Death", "Vampiric Touch", "Wail of the Banshee",
  ],
  Divination: [
    "Analyze Dweomer", "Arcane Eye", "Arcane Sight", "Arcane Sight, Greater", "Augury", "Clairaudience/Clairvoyance",
    "Commune", "Commune with Nature", "Comprehend Languages", "Contact Other Plane", "Deathwatch",
    "Detect Animals or Plants", "Detect Chaos", "Detect Evil", "Detect Good", "Detect Law", "Detect Magic",
    "Detect Poison", "Detect Scrying", "Detect Secret Doors", "Detect Snares and Pits", "Detect Thoughts",
    "Detect Undead", "Discern Lies", "Discern Location", "Divination", "Find Traps", "Find the Path", "Foresight",
    "Guidance", "Identify", "Know Direction", "Legend Lore", "Locate Creature", "Locate Object", "Moment of Prescience",
    "Prying Eyes", "Prying Eyes, Greater", "Scrying", "Scrying, Greater", "See Invisibility", "Status",
    "Telepathic Bond", "Tongues", "True Seeing", "Vision",
  ],
  Earth: [
    "Earthquake", "Flesh to Stone", "Magic Stone", "Meld into Stone", "Move Earth", "Passwall", "Repel Metal or Stone",
    "Rusting Grasp", "Soften Earth and Stone", "Spike Stones", "Statue", "Stone Shape", "Stone Tell", "Stone to Flesh",
    "Stoneskin", "Transmute Metal to Wood", "Transmute Mud to Rock", "Transmute Rock to Mud", "Wall of Iron",
    "Wall of Stone",
  ],
  Enhancement: [
    "Bear's Endurance", "Bear's Endurance, Mass", "Bull's Strength", "Bull's Strength, Mass", "Cat's Grace",
    "Cat's Grace, Mass", "Darkvision", "Eagle's Splendor", "Eagle's Splendor, Mass", "Fox's Cunning",
    "Fox's Cunning, Mass", "Haste", "Heroism", "Heroism, Greater", "Keen Edge", "Magic Vestment", "Magic Weapon",
    "Magic Weapon, Greater", "Owl's Wisdom", "Owl's Wisdom, Mass", "Transformation", "True Strike", "Virtue",
  ],
  Faith: [
    "Aid", "Align Weapon", "Atonement", "Bane", "Blasphemy", "Bless", "Bless Water", "Bless Weapon", "Chaos Hammer",
    "Cloak of Chaos", "Consecrate", "Curse Water", "Desecrate", "Dictum", "Dispel Chaos", "Dispel Evil", "Dispel Good",
    "Dispel Law", "Divine Favor", "Divine Power", "Hallow", "Heroes' Feast", "Holy Aura", "Holy Smite", "Holy Sword",
    "Holy Word", "Miracle", "Order's Wrath", "Prayer", "Righteous Might", "Shield of Faith", "Shield of Law",
    "Spiritual Weapon", "Unhallow", "Unholy Aura", "Unholy Blight", "Word of Chaos",
  ],
  Fire: [
    "Burning Hands", "Continual Flame", "Delayed Blast Fireball", "Fire Seeds", "Fire Shield", "Fire Storm",
    "Fire Trap", "Fireball", "Flame Arrow", "Flame Blade", "Flame Strike", "Flaming Sphere", "Heat Metal",
    "Incendiary Cloud", "Meteor Swarm", "Produce Flame", "Pyrotechnics", "Scorching Ray", "Wall of Fire",
  ],
  Force: [
    "Animate Objects", "Animate Rope", "Blade Barrier", "Clenched Fist", "Crushing Hand", "Disintegrate",
    "Floating Disk", "Forcecage", "Forceful Hand", "Grasping Hand", "Helping Hand", "Implosion", "Interposing Hand",
    "Knock", "Mage Armor", "Mage Hand", "Mage's Sword", "Magic Missile", "Open/Close", "Repulsion", "Resilient Sphere",
    "Reverse Gravity", "Shield", "Telekinesis", "Telekinetic Sphere", "Unseen Servant", "Wall of Force",
  ],
  Healing: [
    "Cure Critical Wounds", "Cure Critical Wounds, Mass", "Cure Light Wounds", "Cure Light Wounds, Mass",
    "Cure Minor Wounds", "Cure Moderate Wounds", "Cure Moderate Wounds, Mass", "Cure Serious Wounds",
    "Cure Serious Wounds, Mass", "Delay Poison", "Goodberry", "Heal", "Heal Mount", "Heal, Mass", "Neutralize Poison",
    "Purify Food and Drink", "Raise Dead", "Regenerate", "Reincarnate", "Remove Blindness/Deafness", "Remove Curse",
    "Remove Disease", "Remove Paralysis", "Restoration", "Restoration, Greater", "Restoration, Lesser", "Resurrection",
    "True Resurrection",
  ],
  Illusion: [
    "Blur", "Disguise Self", "Displacement", "Dream", "False Vision", "Hallucinatory Terrain", "Hypnotic Pattern",
    "Illusory Script", "Illusory Wall", "Invisibility", "Invisibility Sphere", "Invisibility, Greater",
    "Invisibility, Mass", "Major Image", "Minor Image", "Mirage Arcana", "Mirror Image", "Misdirection", "Mislead",
    "Nightmare", "Permanent Image", "Persistent Image", "Phantasmal Killer", "Phantom Trap", "Programmed Image",
    "Project Image", "Rainbow Pattern", "Scintillating Pattern", "Screen", "Seeming", "Shades", "Shadow Conjuration",
    "Shadow Conjuration, Greater", "Shadow Evocation", "Shadow Evocation, Greater", "Silent Image", "Veil", "Weird",
  ],
  Light: [
    "Color Spray", "Dancing Lights", "Darkness", "Daylight", "Deeper Darkness", "Faerie Fire", "Flare", "Glitterdust",
    "Invisibility Purge", "Light", "Prismatic Sphere", "Prismatic Spray", "Prismatic Wall", "Searing Light", "Sunbeam",
    "Sunburst",
  ],
  Plants: [
    "Animate Plants", "Antiplant Shell", "Barkskin", "Blight", "Changestaff", "Command Plants", "Control Plants",
    "Diminish Plants", "Entangle", "Ironwood", "Liveoak", "Pass without Trace", "Plant Growth", "Repel Wood",
    "Shambler", "Shillelagh", "Snare", "Speak with Plants", "Spike Growth", "Transport via Plants", "Tree Stride",
    "Wall of Thorns", "Warp Wood", "Wood Shape",
  ],
  Shapeshifting: [
    "Alter Self", "Animal Shapes", "Baleful Polymorph", "Enlarge Person", "Enlarge Person, Mass", "Gaseous Form",
    "Iron Body", "Polymorph", "Polymorph Any Object", "Reduce Person", "Reduce Person, Mass", "Shapechange",
    "Tree Shape",
  ],
  Sound: [
    "Ghost Sound", "Magic Mouth", "Message", "Sculpt Sound", "Sending", "Shatter", "Shout", "Shout, Greater", "Silence",
    "Sound Burst", "Summon Instrument", "Sympathetic Vibration", "Ventriloquism", "Zone of Silence",
  ],
  Storm: [
    "Call Lightning", "Call Lightning Storm", "Chain Lightning", "Control Weather", "Control Winds", "Gust of Wind",
    "Lightning Bolt", "Shocking Grasp", "Storm of Vengeance", "Whirlwind", "Whispering Wind", "Wind Wall",
  ],
  Summoning: [
    "Banishment", "Black Tentacles", "Dismissal", "Elemental Swarm", "Gate", "Mage's Faithful Hound", "Phantom Steed",
    "Planar Ally", "Planar Ally, Greater", "Planar Ally, Lesser", "Planar Binding", "Planar Binding, Greater",
    "Planar Binding, Lesser", "Summon Monster I", "Summon Monster II", "Summon Monster III", "Summon Monster IV",
    "Summon Monster IX", "Summon Monster V", "Summon Monster VI", "Summon Monster VII", "Summon Monster VIII",
  ],
  Travel: [
    "Air Walk", "Astral Projection", "Blink", "Dimension Door", "Dimensional Anchor", "Dimensional Lock",
    "Ethereal Jaunt", "Etherealness", "Expeditious Retreat", "Feather Fall", "Fly", "Freedom of Movement",
    "Instant Summons", "Jump", "Levitate", "Longstrider", "Maze", "Overland Flight", "Phase Door", "Plane Shift",
    "Refuge", "Secret Chest", "Shadow Walk", "Spider Climb", "Teleport", "Teleport Object", "Teleport, Greater",
    "Teleportation Circle", "Wind Walk", "Word of Recall",
  ],
  Warding: [
    "Alarm", "Antilife Shell", "Arcane Lock", "Death Ward", "Endure Elements", "Entropic Shield", "Explosive Runes",
    "Forbiddance", "Globe of Invulnerability", "Globe of Invulnerability, Lesser", "Glyph of Warding",
    "Glyph of Warding, Greater", "Guards and Wards", "Hold Portal", "Mage's Private Sanctum",
    "Magic Circle against Chaos", "Magic Circle against Evil", "Magic Circle against Good", "Magic Circle against Law",
    "Mind Blank", "Nondetection", "Obscure Object", "Protection from Arrows", "Protection from Chaos",
    "Protection from Energy", "Protection from Evil", "Protection from Good", "Protection from Law",
    "Protection from Spells", "Resist Energy", "Resistance", "Sanctuary", "Sepia Snake Sigil", "Sequester",
    "Shield Other", "Spell Immunity", "Spell Immunity, Greater", "Spell Resistance", "Undetectable Alignment",
  ],
  Water: [
    "Control Water", "Create Water", "Fog Cloud", "Horrid Wilting", "Obscuring Mist", "Quench", "Solid Fog",
    "Water Breathing", "Water Walk",
  ],
};

/** S4. */
// biome-ignore format: a table
export const excluded: ReadonlySet<string> = new Set([
  "Arcane Eye", "Awaken", "Bear's Endurance", "Bear's Endurance, Mass", "Blasphemy", "Bull's Strength",
  "Bull's Strength, Mass", "Cat's Grace", "Cat's Grace, Mass", "Clone", "Comprehend Languages", "Dictum",
  "Eagle's Splendor", "Eagle's Splendor, Mass", "Find the Path", "Fox's Cunning", "Fox's Cunning, Mass",
  "Freedom of Movement", "Glibness", "Glitterdust", "Hideous Laughter", "Holy Word", "Imbue with Spell Ability",
  "Limited Wish", "Mage's Disjunction", "Mage's Lucubration", "Mind Fog", "Miracle", "Mnemonic Enhancer",
  "Owl's Wisdom", "Owl's Wisdom, Mass", "Passwall", "Prying Eyes", "Prying Eyes, Greater", "Shades",
  "Shadow Conjuration", "Shadow Conjuration, Greater", "Shadow Evocation", "Shadow Evocation, Greater", "Shapechange",
  "Teleport", "Teleport Object", "Teleport, Greater", "Tongues", "Transformation", "Word of Chaos", "Zone of Truth",
]);

/** They fade their subject by power (S13). */
export const fading: ReadonlySet<string> = new Set([
  "Invisibility",
  "Invisibility Sphere",
  "Invisibility, Greater",
  "Invisibility, Mass",
]);

/** Spells that the text singles out. */
export const singledOut: Readonly<Record<string, { level: number; sustained: boolean }>> = {
  "Animate Dead": { level: 1, sustained: true },
};
