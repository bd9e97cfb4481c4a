/** The router ignores case, escapes and trailing slashes, so a gate has to as well. */
export function canonicalPath(pathname: string): string {
  let decoded = pathname;
  try {
    decoded = decodeURI(pathname);
  } catch {
    // A malformed escape is matched as it stands.
  }
  return decoded
    .toLowerCase()
    .replace(/\/+/g, '/')
    .replace(/(.)\/$/, '$1');
}

export function isWithin(pathname: string, parent: string): boolean {
  return `${canonicalPath(pathname)}/`.startsWith(`${parent}/`);
}
