// A screen takes the conversation's place in the panel, and is fetched when it is first shown.
// One that is named after a notice's `asks` is a form, and stands under that notice instead.
// `case` and `proposal` are cards, and stand under the message that has their id.
// To add one:
//   1. Name it in `ScreenName`, and make a folder of that name here, like `leave/`.
//   2. Take hooks and shared components from `kit.ts`. JSX needs no import.
//   3. List its strings in docs/widget.md. Their keys share one namespace with the chat's.
//   4. Show it with the model's `set({ screen })`.
//
// This file is all that the chat and a screen know of each other, along with the CSS properties of
// base.css and the classes `rows`, `row`, `button` and `visually-hidden`. After an upgrade, an open
// page's old chat meets the new screen, so members may be added here but never changed.
import type {
  AskshelfError,
  Chat,
  ChatSnapshot,
  Client,
  Locale,
  Message,
  ShopInfo,
} from "@askshelf/sdk";
import type { Fragment, FunctionComponent, h } from "preact";
import type { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Button } from "../components/buttons.tsx";
import type { Note, Problem } from "../components/notes.tsx";
import type { Host } from "../contract.ts";
import type { Strings } from "../text/en.ts";

export type ScreenName =
  "history" | "leave" | "memory" | "contact" | "rating" | "case" | "proposal";

/** What the chat lends, so that a screen brings no copy of it. */
export interface Kit {
  h: typeof h;
  Fragment: typeof Fragment;
  useState: typeof useState;
  useRef: typeof useRef;
  useLayoutEffect: typeof useLayoutEffect;
  Button: typeof Button;
  Note: typeof Note;
  Problem: typeof Problem;
}

export interface ScreenProps<OwnStrings = object> {
  client: Client;
  chat: Chat;
  snapshot: ChatSnapshot;
  shop?: ShopInfo;
  locale: Locale;
  /** The chat's and the screen's own, with the owner's replacements. */
  strings: Strings & OwnStrings;
  /** Shows an action's failure above the input. */
  attempt(action: Promise<unknown>): Promise<unknown>;
  /** A failure, in the shopper's words. */
  describe(error: AskshelfError): string;
  /** Shows good news above the input. */
  tell(text: string): void;
  emit: Host["emit"];
  /** Goes back to the conversation. */
  close(): void;
  /** Of a card: the message that it stands under. */
  message?: Message;
  /** Of a card: call it after growing, to keep the conversation's end in view. */
  onShown?(): void;
}

export interface Screen<OwnStrings = object> {
  View: FunctionComponent<ScreenProps<OwnStrings>>;
  /** It stays adopted, so put every rule under a class of the screen's own. */
  css: string;
  strings: Record<Locale, OwnStrings>;
}

export interface ScreenChunk {
  screen(kit: Kit): Screen;
}
