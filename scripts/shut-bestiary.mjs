import { build } from "esbuild";

/**
 * An esbuild plugin. Running the stat blocks' source takes 28 ms, an eighth of a short `manalog play`. This runs it once,
 * at build time, and leaves JSON that is parsed when it is first asked for.
 */
export const shutBestiary = {
  name: "shut-bestiary",
  setup(bundle) {
    bundle.onLoad({ filter: /open-bestiary\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, format: "esm", write: false });
      const { openBestiary } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
      const text = JSON.stringify(JSON.stringify(openBestiary()));
      return {
        contents: `let monsters; export function openBestiary() { return (monsters ??= JSON.parse(${text})); }`,
      };
    });
  },
};
