/** The address, if it is one that is safe to link to. */
export function webAddress(address?: string | null): string | undefined {
  return address && /^https?:\/\//i.test(address) ? address : undefined;
}
