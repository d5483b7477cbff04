// What needs neither a browser nor a test runner, for benchmarks too.
export * from "./fake-provider.ts";
export * from "./fake-retrieval.ts";
export * from "./identity.ts";
export * from "./installation.ts";
export * from "./local-server.ts";
export * from "./long-conversation.ts";
export * from "./postgres.ts";
export * from "./programs.ts";
export * from "./running-server.ts";
export * from "./shopper.ts";
export * from "./staff.ts";
