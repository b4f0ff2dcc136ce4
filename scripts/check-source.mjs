// node scripts/check-source.mjs: holds the source under the working directory to source-rules.mjs.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix, sep } from "node:path";
import { parseSync, Visitor } from "oxc-parser";
import { builtInSystems, mayImport, mayName } from "./source-rules.mjs";

const within = (path, place) => path === place || path.startsWith(`${place}/`);
const places = Object.keys(mayImport).sort((a, b) => b.length - a.length);

function importFault(file, specifier) {
  if (isBuiltin(specifier)) return within(file, "server") ? undefined : "Only server/ may import Node's modules.";
  if (!specifier.startsWith(".")) return undefined;
  const place = places.find((each) => within(file, each));
  if (!place) return "scripts/source-rules.mjs does not say what this folder may import.";
  const target = posix.join(posix.dirname(file), specifier);
  if ([place, ...mayImport[place]].some((allowed) => within(target, allowed))) return undefined;
  return `${place} may import ${mayImport[place].join(", ") || "nothing else of ours"}.`;
}

function codeFaults(file, text) {
  const faults = [];
  const imports = ({ source }) => {
    const fault = typeof source?.value === "string" && importFault(file, source.value);
    if (fault) faults.push(`imports ${source.value}. ${fault}`);
  };
  const { program, errors } = parseSync(file, text);
  new Visitor({
    ImportDeclaration: imports,
    ImportExpression: imports,
    ExportNamedDeclaration: imports,
    ExportAllDeclaration: imports,
    TSImportType: imports,
    MemberExpression({ object, property }) {
      if (within(file, "shared") && object.name === "Math" && property.name === "random")
        faults.push("uses Math.random. shared/ has no randomness.");
    },
  }).visit(program);
  return [...errors.map(({ message }) => `cannot be read. ${message}`), ...faults];
}

function nameFaults(file, text) {
  return builtInSystems.flatMap((system) => {
    if (mayName(system).some((place) => within(file, place))) return [];
    const registers = new RegExp(`^export \\{.*\\} from ".*/${system}/`);
    const line = text.split("\n").findIndex((each) => each.toLowerCase().includes(system) && !registers.test(each));
    return line < 0 ? [] : [`names ${system} on line ${line + 1}. Ask the system through a hook instead.`];
  });
}

const files = ["shared", "server", "client-sdk"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => posix.join(root, ...path.split(sep))))
  .filter((file) => /\.(tsx?|css|html)$/.test(file));

for (const file of files) {
  const text = readFileSync(file, "utf8");
  for (const fault of [...(/\.tsx?$/.test(file) ? codeFaults(file, text) : []), ...nameFaults(file, text)]) {
    console.error(`${file} ${fault}`);
    process.exitCode = 1;
  }
}
