/** The hashed path of each chunk, relative to widget.js. */
declare const CHUNKS: Record<"en" | "zh" | "inbox" | "polyfill", string>;

/** The hashed path of each screen, relative to the chat's chunk. */
declare const SCREENS: Record<import("./screens/contract.ts").ScreenName, string>;

/** The same for the code that signs a customer in. */
declare const IDENTITY_CHUNK: string;

declare module "*.css?inline" {
  const css: string;
  export default css;
}
