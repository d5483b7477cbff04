export { mount } from "../chat/mount.tsx";
export { en as language } from "../text/en.ts";
