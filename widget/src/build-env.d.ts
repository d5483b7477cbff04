/** The chat chunk's hashed path, relative to widget.js. */
declare const CHAT_CHUNK: string;

declare module "*.css?inline" {
  const css: string;
  export default css;
}
