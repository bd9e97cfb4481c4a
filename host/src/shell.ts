import type { BootData, Host } from '@portal/shared-contracts/host';
import type { SiteMap } from '@portal/shared-contracts/routes';
import { useStore } from '@portal/shared-ui/core';
import { createContext, use } from 'react';
import type { PreferenceStore } from './preferences/preference-store';
import type { Blockers } from './remotes/blockers';
import type { InterruptedWork } from './remotes/interrupted-work';
import type { RemoteLoader } from './remotes/loader';
import type { PrerenderedPage } from './remotes/prerendered-page';
import type { RemoteRegistry } from './remotes/registry';
import type { ReleaseHealth } from './reporting/release-health';
import type { Reporter } from './reporting/reporter';
import type { PortalHistory } from './routing/portal-history';
import type { Session } from './session/session';
import type { HostVersion } from './version/host-version';

/** The host's own services. Remotes get only `host`. */
export interface Shell {
  host: Host;
  boot: BootData;
  session: Session;
  preferences: PreferenceStore;
  history: PortalHistory;
  blockers: Blockers;
  interrupted: InterruptedWork;
  registry: RemoteRegistry;
  loader: RemoteLoader;
  prerendered: PrerenderedPage;
  hostVersion: HostVersion;
  reporter: Reporter;
  releaseHealth: Pick<ReleaseHealth, 'report'>;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('No shell here: render this inside ShellContext.');
  return shell;
}

export function useSiteMap(): SiteMap {
  return useStore(useShell().registry.siteMap);
}
