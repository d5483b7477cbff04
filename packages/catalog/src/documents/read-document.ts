export interface ShopDocument {
  title: string;
  sections: { heading: string | null; text: string }[];
}

export async function readDocument(
  bytes: Uint8Array,
  options: { name: string },
): Promise<ShopDocument> {
  return {
    title: options.name,
    sections: [{ heading: null, text: new TextDecoder().decode(bytes) }],
  };
}
