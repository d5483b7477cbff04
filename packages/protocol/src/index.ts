export * from "./catalog.ts";
export * from "./channels.ts";
export * from "./conversation.ts";
export * from "./error.ts";
export * from "./events.ts";
export * from "./identity.ts";
export * from "./product.ts";
export * from "./shop.ts";
