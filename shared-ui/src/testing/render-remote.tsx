import { act, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { translationSource } from '../core/i18n/translations';
import { PortalProviders } from '../core/PortalProviders';
import { RemoteRouter } from '../core/RemoteRouter';
import { fakeHost } from './fake-host';

/** Shows a remote's routes at `path`, as the host would. The options are those of `fakeHost`. */
export async function renderRemote({ routes, locales }, options) {
  const host = fakeHost(options);
  const source = translationSource('test', locales);
  const initial = await source(host.preferences.get().language);
  await act(async () => {
    render(
      <PortalProviders host={host} source={source} initial={initial}>
        <RemoteRouter routes={routes} />
      </PortalProviders>,
    );
  });
  return { host, user: userEvent.setup() };
}

const noWording = async () => ({ default: {} });

/** Shows one element that has no wording of its own. */
export function renderPage(element, options) {
  return renderRemote(
    { routes: [{ path: '/', element }], locales: { 'en-US': noWording, 'zh-CN': noWording } },
    options,
  );
}
