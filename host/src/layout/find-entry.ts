import { isWithin } from '@portal/shared-contracts/routes';

/** The most specific entry that contains the path: a site's page is under Sites, not Customers. */
export function findEntry<Entry extends { path: string }>(
  entries: readonly Entry[],
  pathname: string,
): Entry | undefined {
  return entries
    .filter(({ path }) => isWithin(pathname, path))
    .sort((a, b) => b.path.length - a.path.length)
    .at(0);
}
