import type { Browser } from "playwright-core";
import { type LocalServer, serveLocally } from "./local-server.ts";
import { findChromium } from "./programs.ts";

/** A Chromium that can reach loopback and nothing else. */
export async function launchBrowser(): Promise<Browser> {
  // Slow to load, and most test files open no browser.
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
  });
}

/** A shop's page at every path, on an origin of its own. */
export function servePage(
  html: string | ((path: string) => string),
  headers: Record<string, string> = {},
): Promise<LocalServer> {
  return serveLocally((request, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers });
    response.end(typeof html === "string" ? html : html(request.url ?? "/"));
  });
}
