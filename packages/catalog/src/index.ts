export * from "./catalog-product.ts";
