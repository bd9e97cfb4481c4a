import { SiteMap } from '@portal/shared-contracts/routes';
import type { Navigation } from '@portal/shared-contracts/routes';
import { HOST, WEB_PACKAGES } from '@portal/tooling/project';

const manifests = WEB_PACKAGES.filter(({ name }) => name !== HOST).map(({ name, directory }) => {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const manifest = require(`${directory}/src/manifest.ts`) as { default: Navigation };
  return [name, manifest.default] as const;
});

/** What the workspace's remotes declare. */
export const siteMap = new SiteMap(Object.fromEntries(manifests));
