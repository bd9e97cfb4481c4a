import type { Host } from '@portal/shared-contracts/host';
import type { Source } from './destination';
import type { ReleaseHealth } from './release-health';

/** Only a signed-in tab reports, so the code comes with the layout and stays out of the sign-in page. */
export function releaseHealthOnDemand(
  host: Host,
  onScreen: () => Source | undefined,
): Pick<ReleaseHealth, 'report'> {
  let health: ReleaseHealth | undefined;
  return {
    report(...report) {
      if (!host.session.account.get()) return;
      import(/* webpackChunkName: "layout" */ './release-health').then(
        (loaded) => {
          health ??= new loaded.ReleaseHealth(host, onScreen);
          health.report(...report);
        },
        // Without the layout the tab shows no remote to report on.
        () => undefined,
      );
    },
  };
}
