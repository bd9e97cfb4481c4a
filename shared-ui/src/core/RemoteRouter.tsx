import type { Host } from '@portal/shared-contracts/host';
import { useDeferredValue, useMemo } from 'react';
import type { ReactNode } from 'react';
import { createPath, Router, useRoutes } from 'react-router-dom';
import type { Navigator, RouteObject, To } from 'react-router-dom';
import { useHost, useStore } from './host-context';
import { NotFound } from './StatusScreen';

const hrefOf = (to: To): string => (typeof to === 'string' ? to : createPath(to));

function navigatorOf({ navigate }: Host): Navigator {
  return {
    createHref: hrefOf,
    go: navigate,
    push: (to, state: unknown) => navigate(hrefOf(to), { state }),
    replace: (to, state: unknown) => navigate(hrefOf(to), { state, replace: true }),
  };
}

function Pages({ routes }: { routes: RouteObject[] }): ReactNode {
  return useRoutes([...routes, { path: '*', Component: NotFound }]);
}

/** Follows the host's history, which is the only one. */
export function RemoteRouter({ routes }: { routes: RouteObject[] }): ReactNode {
  const host = useHost();
  const navigator = useMemo(() => navigatorOf(host), [host]);
  // Deferred, so that the page on screen stays there while a lazy one loads.
  const location = useDeferredValue(useStore(host.location));

  return (
    <Router location={location} navigator={navigator}>
      <Pages routes={routes} />
    </Router>
  );
}
