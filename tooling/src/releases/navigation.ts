import { isGatewayPath } from '@portal/shared-contracts/api';
import type { RemoteManifest, RemoteRelease } from '@portal/shared-contracts/host';
import { LANGUAGES } from '@portal/shared-contracts/i18n';
import {
  canonicalPath,
  coversPath,
  findOwner,
  isWithin,
  shellLinks,
} from '@portal/shared-contracts/routes';
import type { IconDrawing, MenuItem, Navigation } from '@portal/shared-contracts/routes';
import { icons } from 'lucide';
import { CommandError } from '../command-error';
import { FORMAT_1_NAVIGATION } from './format-1-navigation';

const HOST_PATHS = [shellLinks.notFound(), '/host', '/remotes'];
const DRAWINGS = icons as Partial<Record<string, IconDrawing>>;

type Declaring = Pick<RemoteManifest, 'name' | 'navigation'>;

export function navigationOf({
  name,
  navigation = FORMAT_1_NAVIGATION[name],
}: Declaring): Navigation {
  if (!navigation) throw new CommandError(`${name} has no src/manifest.ts, so it has no paths.`);
  return navigation;
}

/** A remote's entry in the registry. `base` is the address of its folder. */
export function registryEntry(manifest: RemoteManifest, base: string): RemoteRelease {
  const { version, contract } = manifest;
  const navigation = navigationOf(manifest);
  const menu = navigation.menu?.map((item) => ({ ...item, icon: DRAWINGS[item.icon] ?? [] }));
  return {
    version,
    manifest: `${base}/manifest.json`,
    contract,
    navigation: { ...navigation, menu },
  };
}

const withChildren = (items: readonly MenuItem[]): MenuItem[] =>
  items.flatMap((item) => [item, ...withChildren(item.children ?? [])]);

function pathProblem(path: string): string | undefined {
  if (!/^\/[^?#]+$/.test(path) || path !== canonicalPath(path))
    return `the path ${path} must start with a slash, be in lower case, and end without one`;
  if (isGatewayPath(path) || HOST_PATHS.some((reserved) => isWithin(path, reserved)))
    return `the path ${path} belongs to the gateway or the host`;
  return undefined;
}

/** What is wrong with one remote's manifest, taken alone. */
export function findManifestProblems({ paths, menu = [], screens = [] }: Navigation): string[] {
  if (!paths?.length) return ['it declares no paths'];
  const linked = [...withChildren(menu), ...screens];
  return [
    ...paths.flatMap(({ path }) => pathProblem(path) ?? []),
    ...menu
      .filter(({ icon }) => !DRAWINGS[icon])
      .map(({ icon }) => `Lucide has no icon "${icon}"; write it as in "LayoutDashboard"`),
    ...menu
      .filter(({ order }) => !Number.isFinite(order))
      .map(({ path }) => `${path} has no order`),
    ...linked
      .filter(({ path }) => !findOwner(paths, path))
      .map(({ path }) => `it links to ${path}, which is not among its paths`),
    ...linked.flatMap(({ path, label }) =>
      LANGUAGES.filter((language) => !label?.[language]).map(
        (language) => `${path} has no label in ${language}`,
      ),
    ),
  ];
}

/** Each path, or redirect, that one remote claims and another already covers. */
export function findPathConflicts(remotes: Declaring[]): string[] {
  const claims = remotes.flatMap((remote) => {
    const { paths, redirects = {} } = navigationOf(remote);
    const redirected = Object.keys(redirects).map((path) => ({ path, access: 'public' as const }));
    return [...paths, ...redirected].map((owned) => ({ ...owned, remote: remote.name }));
  });
  const conflicts = claims.flatMap((claim) =>
    claims
      .filter((other) => other.remote !== claim.remote && coversPath(other, claim.path))
      .map(
        (other) => `${[claim.remote, other.remote].sort().join(' and ')} both claim ${claim.path}`,
      ),
  );
  return [...new Set(conflicts)];
}
