import type { Command } from "commander";

export function registerSchema(program: Command): void {
  program
    .command("schema")
    .description("print the classes of a table's Colyseus state, for schema-codegen to turn into C# or GDScript")
    .action(async () => {
      const { schemaSource } = await import("../../rooms/typed/source.js");
      process.stdout.write(schemaSource());
    });
}
