import type { Command } from "commander";

export function addOpenApiCommand(program: Command): void {
  program
    .command("openapi")
    .description("print the HTTP API as OpenAPI 3.1; it needs no database")
    .action(async () => {
      // Loaded here, so that the other commands start without the web framework.
      const { openApiDocument } = await import("../openapi/document.ts");
      console.log(JSON.stringify(await openApiDocument(process.env.ASKSHELF_PUBLIC_URL), null, 2));
    });
}
