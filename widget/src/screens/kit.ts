import type { Kit, Screen } from "./contract.ts";

// Filled in by the chat before a screen is first drawn.
export let h: Kit["h"];
export let Fragment: Kit["Fragment"];
export let useState: Kit["useState"];
export let useRef: Kit["useRef"];
export let useLayoutEffect: Kit["useLayoutEffect"];
export let Button: Kit["Button"];
export let Note: Kit["Note"];
export let Problem: Kit["Problem"];

/** A screen's `index.tsx` exports the result as `screen`. */
export function defineScreen<OwnStrings>(
  screen: Screen<OwnStrings>,
): (kit: Kit) => Screen<OwnStrings> {
  return (kit) => {
    ({ h, Fragment, useState, useRef, useLayoutEffect, Button, Note, Problem } = kit);
    return screen;
  };
}
