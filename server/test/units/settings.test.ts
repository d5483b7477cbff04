import { expect, test } from "vitest";
import { readSettings, serverUrl } from "../../src/settings/settings.ts";

test("with nothing set, the server is local, embedded and offline", () => {
  const settings = readSettings({
    DATABASE_URL: "",
    ASKSHELF_CHAT_KEY: " ",
    OPENAI_API_KEY: "sk-1",
  });
  expect(settings).toMatchObject({
    chat: undefined,
    database: { url: undefined },
    turnSeconds: 45,
  });
  expect(serverUrl(settings)).toBe("http://127.0.0.1:8787");
});

test.each([
  [{ ASKSHELF_CHAT_PROVIDER: "DeepSeek" }, "https://api.deepseek.com"],
  [{ ASKSHELF_CHAT_PROVIDER: "https://models.example/v1" }, "https://models.example/v1"],
  [
    { ASKSHELF_CHAT_PROVIDER: "ark", ASKSHELF_CHAT_URL: "https://own.example" },
    "https://own.example",
  ],
])("%o names a model service", (env, url) => {
  expect(readSettings({ ...env, ASKSHELF_CHAT_KEY: "k", ASKSHELF_CHAT_MODEL: "m" }).chat.url).toBe(
    url,
  );
});

test.each([
  [{ PORT: "99999" }, "PORT must be a whole number"],
  [{ DATABASE_URL: "mysql://x" }, "DATABASE_URL must look like"],
  [{ ASKSHELF_PUBLIC_URL: "ask.example" }, "ASKSHELF_PUBLIC_URL must be an address"],
  [{ ASKSHELF_RATE_LIMIT: "maybe" }, "ASKSHELF_RATE_LIMIT must be one of on, off"],
  [{ ASKSHELF_TRUST_PROXY: "true" }, "ASKSHELF_TRUST_PROXY must list"],
  [{ ASKSHELF_CHAT_KEY: "k" }, "ASKSHELF_CHAT_PROVIDER must be one of"],
  [{ ASKSHELF_CHAT_PROVIDER: "nobody" }, "ASKSHELF_CHAT_PROVIDER must be one of"],
  [{ ASKSHELF_CHAT_PROVIDER: "openai", ASKSHELF_CHAT_KEY: "k" }, "ASKSHELF_CHAT_MODEL must"],
  [{ ASKSHELF_CHAT_PROVIDER: "openai", ASKSHELF_CHAT_MODEL: "m" }, "ASKSHELF_CHAT_KEY must"],
])("%o is refused by name", (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
