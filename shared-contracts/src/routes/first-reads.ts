import type { Navigation } from './navigation';
import { canonicalPath } from './paths';

const RECORD_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

/** The addresses that the screen at `url` is going to read, as far as the remotes declare them. */
export function firstReadsOf(remotes: Pick<Navigation, 'redirects' | 'reads'>[], url: URL): URL[] {
  const asked = canonicalPath(url.pathname);
  const path = remotes.map(({ redirects }) => redirects?.[asked]).find(Boolean) ?? asked;
  const id = RECORD_ID.exec(path)?.[0] ?? '';
  const reads = remotes
    .flatMap((remote) => remote.reads?.[path.replace(RECORD_ID, '{id}')] ?? [])
    .map((read) => new URL(read.replaceAll('{id}', id), url));
  // A list keeps its search, filters and order in the address, under the gateway's names.
  for (const [name, value] of url.searchParams) reads[0]?.searchParams.set(name, value);
  return reads;
}
