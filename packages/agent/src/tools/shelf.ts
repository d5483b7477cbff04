import type { Product, Source } from "@askshelf/protocol";

export interface ProductQuery {
  /** Empty lists what passes the filters, cheapest first. */
  query: string;
  limit: number;
  /** Search within these products only. */
  ids?: string[];
  category?: string;
  minPrice?: number;
  maxPrice?: number;
}

/** A few sentences of a product's or a document's own text. */
export interface Passage {
  /** The spec's name or the section's heading. */
  label: string | null;
  text: string;
}

export interface FoundProduct {
  product: Product;
  /** What in it bears on the query, best first. */
  passages: Passage[];
  /** It matches clearly less of the query than the best result does. */
  partial: boolean;
}

export interface FoundPassage extends Passage {
  source: Source;
}

/**
 * One version of one shop's catalog, and its documents. It never returns an unpublished product.
 */
export interface Shelf {
  /** Best first, and sold-out products last. Empty when nothing fits. */
  search(query: ProductQuery): Promise<FoundProduct[]>;
  /** In the order asked; unknown ids are left out. */
  read(ids: string[]): Promise<Product[]>;
  /** Best first. Empty when nothing fits. */
  searchDocuments(query: string, limit: number): Promise<FoundPassage[]>;
}
