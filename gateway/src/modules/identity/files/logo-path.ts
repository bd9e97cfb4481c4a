/** Follows PUBLIC_URL. It changes with the logo, and an old one gives the new logo. */
export function logoPath({ id, logoKey }: { id: string; logoKey: string | null }): string | null {
  return logoKey && `/files/logos/${id}?v=${logoKey.slice(-12)}`;
}
