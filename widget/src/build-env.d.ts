/** The hashed path of each chunk, relative to widget.js. */
declare const CHUNKS: Record<"en" | "zh" | "polyfill", string>;

declare module "*.css?inline" {
  const css: string;
  export default css;
}
