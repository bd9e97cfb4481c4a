import type { RemoteLifecycles, RemoteProps } from '@portal/shared-contracts/host';
import { matchLanguage } from '@portal/shared-contracts/i18n';
import * as React from 'react';
import * as ReactDOMClient from 'react-dom/client';
import type { RouteObject } from 'react-router-dom';
import singleSpaReact from 'single-spa-react';
import { ErrorBoundary } from './ErrorBoundary';
import { useStore } from './host-context';
import { translationSource } from './i18n/translations';
import type { LocaleLoaders, TranslationSource } from './i18n/translations';
import { loadPage } from './load-page';
import { PortalProviders } from './PortalProviders';
import { RemoteRouter } from './RemoteRouter';

export interface RemoteDefinition {
  routes: RouteObject[];
  locales: LocaleLoaders;
}

/**
 * Makes a remote out of its pages and wording. There is no Suspense boundary at its root on
 * purpose: mounting then ends only once the page is really there, which a hot swap relies on.
 */
export function createRemote({ routes, locales }: RemoteDefinition): RemoteLifecycles {
  let source: TranslationSource | undefined;
  // Waiting for the mount would cost a round trip. If this fails, the mount asks again.
  locales[matchLanguage(document.documentElement.lang)]().catch(() => undefined);

  async function load({
    host,
    namespace,
  }: RemoteProps): Promise<React.FunctionComponent<RemoteProps>> {
    source ??= translationSource(namespace, locales);
    const translations = source;
    const initial = await translations(host.preferences.get().language);
    return function Remote({ isPaused, onFailure }) {
      return (
        <ErrorBoundary onError={onFailure}>
          <PortalProviders host={host} source={translations} initial={initial}>
            <React.Activity mode={useStore(isPaused) ? 'hidden' : 'visible'}>
              <RemoteRouter routes={routes} />
            </React.Activity>
          </PortalProviders>
        </ErrorBoundary>
      );
    };
  }

  // A parcel of its own for each mount, since the language may have changed between two.
  const parcels = new WeakMap<RemoteProps['host'], RemoteLifecycles>();
  const parcelOf = ({ host }: RemoteProps): RemoteLifecycles =>
    parcels.get(host) as RemoteLifecycles;

  return {
    async bootstrap(props) {
      const parcel = singleSpaReact({
        React,
        ReactDOMClient,
        rootComponent: await load(props),
        suppressComponentDidCatchWarning: true,
      });
      parcels.set(props.host, parcel as unknown as RemoteLifecycles);
    },
    mount: (props) => parcelOf(props).mount(props),
    unmount: (props) => parcelOf(props).unmount(props),
    preload: (pathname) => loadPage(routes, pathname),
  };
}
