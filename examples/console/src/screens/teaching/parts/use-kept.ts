import type { KeyValueStorage } from "@askshelf/sdk";
import { useState } from "preact/hooks";
import { profile } from "../../../kit/index.ts";

const keyOf = (name: string): string => `askshelf-console:${profile.peek()?.user.id}:${name}`;

/** Lasts as long as the tab, and is each user's own. */
export const tabStorage: KeyValueStorage = {
  getItem: (name) => sessionStorage.getItem(keyOf(name)),
  setItem: (name, value) => sessionStorage.setItem(keyOf(name), value),
  removeItem: (name) => sessionStorage.removeItem(keyOf(name)),
};

/** What is being typed: it outlives a reload, a lapsed sign-in and a look at another screen. */
export function useKept<T>(name: string): [value: T | undefined, keep: (value?: T) => void] {
  const [value, setValue] = useState<T | undefined>(() => {
    try {
      return JSON.parse(tabStorage.getItem(name) ?? "");
    } catch {
      return undefined;
    }
  });

  function keep(next?: T): void {
    setValue(next);
    try {
      if (next === undefined) tabStorage.removeItem(name);
      else tabStorage.setItem(name, JSON.stringify(next));
    } catch {
      // Without storage it lasts as long as the screen.
    }
  }
  return [value, keep];
}
