import { passesGate } from '../access';
import type { Viewer } from '../access';
import type {
  IconDrawing,
  MenuItem,
  Navigation,
  OwnedPath,
  SearchableScreen,
  TopMenuItem,
} from './navigation';
import { canonicalPath, isWithin } from './paths';

export interface RemotePath extends OwnedPath {
  remote: string;
}

export const coversPath = ({ path, access }: OwnedPath, pathname: string): boolean =>
  access === 'public' ? canonicalPath(pathname) === path : isWithin(pathname, path);

/** The most specific of the paths that covers `pathname`. */
export function findOwner<Path extends OwnedPath>(
  paths: readonly Path[],
  pathname: string,
): Path | undefined {
  const covering = paths.filter((owned) => coversPath(owned, pathname));
  return covering.sort((a, b) => b.path.length - a.path.length)[0];
}

/** The portal's routes, menu and screens, as the remotes declare them. */
export class SiteMap<Icon = IconDrawing> {
  readonly paths: readonly RemotePath[];
  readonly remotes: Navigation<Icon>[];

  constructor(navigationByRemote: Record<string, Navigation<Icon>>) {
    this.remotes = Object.values(navigationByRemote);
    this.paths = Object.entries(navigationByRemote).flatMap(([remote, { paths }]) =>
      paths.map((owned) => ({ ...owned, remote })),
    );
  }

  ownerOf(pathname: string): RemotePath | undefined {
    return findOwner(this.paths, pathname);
  }

  redirectFrom(pathname: string): string | undefined {
    const path = canonicalPath(pathname);
    return this.remotes.map(({ redirects }) => redirects?.[path]).find(Boolean);
  }

  canOpen(pathname: string, viewer: Viewer): boolean {
    const access = this.ownerOf(pathname)?.access ?? 'signedIn';
    return access === 'public' || passesGate(access, viewer);
  }

  menuFor(viewer: Viewer): TopMenuItem<Icon>[] {
    const items = this.remotes.flatMap(({ menu = [] }) => menu);
    return this.allowed(items, viewer).sort((a, b) => a.order - b.order);
  }

  screensFor(viewer: Viewer): SearchableScreen[] {
    return this.remotes
      .flatMap(({ screens = [] }) => screens)
      .filter(
        ({ path, gate = 'signedIn' }) => this.canOpen(path, viewer) && passesGate(gate, viewer),
      );
  }

  private allowed<Item extends MenuItem>(items: readonly Item[], viewer: Viewer): Item[] {
    return items
      .filter(({ path }) => this.canOpen(path, viewer))
      .map((item) => ({ ...item, children: item.children && this.allowed(item.children, viewer) }));
  }
}
