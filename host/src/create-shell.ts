import { passesGate } from '@portal/shared-contracts/access';
import { isGatewayPath } from '@portal/shared-contracts/api';
import type { BootData, Host } from '@portal/shared-contracts/host';
import { isWithin, shellLinks } from '@portal/shared-contracts/routes';
import { createBus } from './bus';
import { createApiClient } from './http/api-client';
import { catchUpAfterEarlyReads } from './live/catch-up';
import { keepConnected } from './live/socket';
import { loadFirstScreen, readScreenAfterSignIn } from './load-ahead';
import { PreferenceStore } from './preferences/preference-store';
import { syncWithProfile } from './preferences/sync-with-profile';
import { Blockers } from './remotes/blockers';
import { InterruptedWork } from './remotes/interrupted-work';
import { RemoteLoader } from './remotes/loader';
import { PrerenderedPage } from './remotes/prerendered-page';
import { RemoteRegistry } from './remotes/registry';
import { releaseHealthOnDemand } from './reporting/release-health-on-demand';
import { Reporter } from './reporting/reporter';
import { PortalHistory } from './routing/portal-history';
import { handleScrolling } from './routing/scrolling';
import { accountOf, Session, viewerOf } from './session/session';
import type { Shell } from './shell';
import { HostVersion } from './version/host-version';
import { versionChecks } from './version/version-checks';

function navigateWith(history: PortalHistory): Host['navigate'] {
  return (to, options) => {
    if (typeof to === 'number') window.history.go(to);
    else if (isGatewayPath(new URL(to, location.href).pathname)) location.assign(to);
    else history.navigate(to, options);
  };
}

/** Makes the host's services, connects them, and starts them. */
export function createShell(boot: BootData): Shell {
  const blockers = new Blockers();
  const history = new PortalHistory(() => blockers.hasUnsaved());
  const bus = createBus();
  const reporter: Reporter = new Reporter(boot, () => api);
  const session: Session = new Session(
    () => api,
    () => readScreenAfterSignIn(shell),
  );
  const api = createApiClient({
    language: () => preferences.current.get().language,
    isOnLoginPage: () => isWithin(history.location.get().pathname, shellLinks.login()),
    session,
    onFailure: (error) => reporter.report(error, 'API'),
    onEarlyRead: catchUpAfterEarlyReads(bus),
  });
  const preferences = new PreferenceStore();
  const interrupted = new InterruptedWork();
  const registry = new RemoteRegistry(boot.registry);
  const loader = new RemoteLoader(boot.contract);
  const prerendered = new PrerenderedPage();
  const hostVersion = new HostVersion();

  const host: Host = {
    api,
    bus,
    session: session.forRemotes,
    location: history.location,
    navigate: navigateWith(history),
    can(gate) {
      const account = session.forRemotes.account.get();
      return account !== null && passesGate(gate, viewerOf(account));
    },
    preferences: preferences.current,
    chooseLanguage: syncWithProfile(preferences, session, api, bus),
    chooseTheme: (themeChoice) => preferences.choose({ themeChoice }),
    hold: (reason) => blockers.add(reason),
    report: (error, tag) => reporter.report(error, tag),
  };

  session.state.subscribe(() =>
    registry.setStaged(accountOf(session.state.get())?.organization.staged_releases),
  );
  // The registry first, or a promoted version would give way to the old one for a moment.
  bus.subscribe('released', () => void registry.refresh().then(() => session.recheck()));
  session.restore();
  bus.subscribe('changed', ({ topic }) => topic === 'account' && session.recheck());
  bus.subscribe('reconnected', () => session.recheck());
  keepConnected({ bus, session, report: host.report });
  // A deep link's address becomes /login under a form that may be in use already.
  handleScrolling(history, bus, () => prerendered.isShown());
  reporter.start();
  versionChecks(bus).subscribe(() => {
    void registry.check();
    void hostVersion.check();
  });

  const shell: Shell = {
    host,
    boot,
    session,
    preferences,
    history,
    blockers,
    interrupted,
    registry,
    loader,
    prerendered,
    hostVersion,
    reporter,
    releaseHealth: releaseHealthOnDemand(host, () => reporter.mounted),
  };
  loadFirstScreen(shell);
  return shell;
}
