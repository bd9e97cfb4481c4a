import { isWithin } from '@portal/shared-contracts/routes';
import type { MenuEntry } from '@portal/shared-contracts/routes';

/** The most specific entry that contains the path: a site's page is under Sites, not Customers. */
export function findEntry(entries: readonly MenuEntry[], pathname: string): MenuEntry | undefined {
  return entries
    .filter(({ path }) => isWithin(pathname, path))
    .sort((a, b) => b.path.length - a.path.length)
    .at(0);
}
