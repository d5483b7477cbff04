import type { Product } from "@askshelf/protocol";

export interface ProductQuery {
  query: string;
  limit: number;
  category?: string;
  minPrice?: number;
  maxPrice?: number;
}

/** One version of one shop's catalog. It never returns an unpublished product. */
export interface Shelf {
  /** Best first. */
  search(query: ProductQuery): Promise<Product[]>;
  /** In the order asked; unknown ids are left out. */
  read(ids: string[]): Promise<Product[]>;
}
