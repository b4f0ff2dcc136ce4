import { generate, parse, walk } from "css-tree";
import { child, data, lacking } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Without these the page is a little plainer, or a little slower, and works the same. */
const optional = new Set([
  "accent-color",
  "content-visibility",
  "contain-intrinsic-block-size",
  "cursor",
  "forced-color-adjust",
  "overflow-anchor",
  "overscroll-behavior",
  "resize",
  "::backdrop",
]);

/** MDN lists some units by their family. */
const unitFamilies = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

function featureOf(node, declaration) {
  const name = node.property ?? node.unit ?? node.name;
  switch (node.type) {
    case "Atrule":
      return [`@${name}`, child(atRules, name)];
    case "PseudoClassSelector":
      return [`:${name}`, child(selectors, name)];
    case "PseudoElementSelector":
      return [`::${name}`, child(selectors, name)];
    case "Declaration":
      return [name, child(properties, name)];
    case "Dimension":
      return [`the unit ${name}`, child(types.length, unitFamilies.find(([family]) => family.test(name))?.[1] ?? name)];
    case "Function":
      return [
        `${name}()`,
        [types, types.color, types.image, types.gradient].map((kind) => child(kind, name)).find(Boolean),
      ];
    case "Identifier":
      return [`${declaration?.property}: ${name}`, child(child(properties, declaration?.property), name)];
    default:
      return [];
  }
}

/** A browser that skips this declaration keeps an earlier one of the same rule. */
function hasFallback(declaration, block) {
  const siblings = block?.children.toArray() ?? [];
  const names = [declaration.property, `-webkit-${declaration.property}`];
  return siblings.slice(0, siblings.indexOf(declaration)).some(({ property }) => names.includes(property));
}

/** What a style sheet relies on and the oldest browsers lack. Whatever is inside `@supports` relies on nothing. */
export function gapsInStyles(css) {
  const gaps = [];
  walk(parse(css, { parseCustomProperty: true }), function visit(node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const declaration = node.type === "Declaration" ? node : this.declaration;
    // A custom property takes any text, so an earlier one is no fallback.
    if (node === declaration && !node.property.startsWith("--") && hasFallback(node, this.block)) return walk.skip;
    const [name, feature] = featureOf(node, declaration);
    if (optional.has(name)) return walk.skip;
    const browsers = lacking(feature);
    if (browsers) gaps.push({ name, browsers, near: generate(this.rule?.prelude ?? node).slice(0, 80) });
    return undefined;
  });
  return gaps;
}
