export { identify } from "@askshelf/sdk";
