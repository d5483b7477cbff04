export { mount } from "../chat/mount.tsx";
export { zh as language } from "../text/zh.ts";
