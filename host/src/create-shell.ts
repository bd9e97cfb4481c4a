import { passesGate } from '@portal/shared-contracts/access';
import { isGatewayPath } from '@portal/shared-contracts/api';
import type { BootData, Host } from '@portal/shared-contracts/host';
import { findArea, isWithin, links } from '@portal/shared-contracts/routes';
import type { createBrowserRouter } from 'react-router-dom';
import { createBus } from './bus';
import { createApiClient } from './http/api-client';
import { keepConnected } from './live/socket';
import { keepInProfile } from './preferences/keep-in-profile';
import { PreferenceStore } from './preferences/preference-store';
import { Holds } from './remotes/holds';
import { RemoteLoader } from './remotes/loader';
import { RemoteRegistry } from './remotes/registry';
import { Reporter } from './reporting/reporter';
import { handleScrolling } from './routing/scrolling';
import { Session, viewerOf } from './session/session';
import type { Shell } from './shell';
import { HostVersion } from './version/host-version';
import { versionChecks } from './version/version-checks';

export type Router = ReturnType<typeof createBrowserRouter>;

function navigateWith(router: Router): Host['navigate'] {
  return (to, options) => {
    if (typeof to === 'number') void router.navigate(to);
    else if (isGatewayPath(new URL(to, location.href).pathname)) location.assign(to);
    else void router.navigate(to, options);
  };
}

/** Makes the host's services, connects them, and starts them. */
export function createShell(router: Router, boot: BootData): Shell {
  const bus = createBus();
  const reporter: Reporter = new Reporter(boot, () => api);
  const session: Session = new Session(() => api);
  const api = createApiClient({
    language: () => preferences.current.get().language,
    isOnLoginPage: () => isWithin(router.state.location.pathname, links.login()),
    session,
    onFailure: (error) => reporter.report(error, 'API'),
  });
  const preferences = new PreferenceStore();
  const holds = new Holds();
  const registry = new RemoteRegistry(boot.registry);
  const loader = new RemoteLoader(boot.contract);
  const hostVersion = new HostVersion();

  const host: Host = {
    api,
    bus,
    session: session.forRemotes,
    location: {
      get: () => router.state.location,
      subscribe: (onChange) => router.subscribe(onChange),
    },
    navigate: navigateWith(router),
    can(gate) {
      const account = session.forRemotes.account.get();
      return account !== null && passesGate(gate, viewerOf(account));
    },
    preferences: preferences.current,
    chooseLanguage: keepInProfile(preferences, session, api, bus),
    chooseTheme: (themeChoice) => preferences.choose({ themeChoice }),
    hold: (reason) => holds.add(reason),
    report: (error, tag) => reporter.report(error, tag),
  };

  session.restore();
  bus.subscribe('changed', ({ topic }) => topic === 'account' && session.recheck());
  keepConnected({ bus, session, report: host.report });
  handleScrolling(router, bus);
  reporter.start();
  versionChecks(bus).subscribe(() => {
    void registry.check();
    void hostVersion.check();
  });

  // The first remote loads while the session and the wording do. If it fails, its slot tries again.
  const area = findArea(router.state.location.pathname);
  const release = area && registry.releaseOf(area.remote);
  if (release && (area.access === 'public' || session.state.get().status !== 'anonymous'))
    loader.load(area.remote, release).catch(() => undefined);

  return { host, boot, session, preferences, holds, registry, loader, hostVersion, reporter };
}
