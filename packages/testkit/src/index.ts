export * from "./browser.ts";
export * from "./describe-browser.ts";
export * from "./nginx.ts";
export * from "./servers.ts";
export * from "./steady-clock.ts";
