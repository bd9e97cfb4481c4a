interface Wording {
  default: Record<string, string>;
}

/** For a remote whose wording is in several files. */
export async function joinWording(...parts: Promise<Wording>[]): Promise<Wording> {
  const loaded = await Promise.all(parts);
  return { default: Object.fromEntries(loaded.flatMap((part) => Object.entries(part.default))) };
}
