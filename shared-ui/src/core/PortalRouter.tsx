import type { Host } from '@portal/shared-contracts/host';
import { useDeferredValue, useMemo } from 'react';
import type { ReactNode } from 'react';
import { createPath, Router } from 'react-router-dom';
import type { Navigator, To } from 'react-router-dom';
import { useHost, useStore } from './host-context';

const hrefOf = (to: To): string => (typeof to === 'string' ? to : createPath(to));

function navigatorOf({ navigate }: Host): Navigator {
  return {
    createHref: hrefOf,
    go: navigate,
    push: (to, state: unknown) => navigate(hrefOf(to), { state }),
    replace: (to, state: unknown) => navigate(hrefOf(to), { state, replace: true }),
  };
}

interface PortalRouterProps {
  /** Keeps the current page on screen while a lazy one loads. */
  deferred?: boolean;
  children: ReactNode;
}

/** Follows the host's history, which is the only one. */
export function PortalRouter({ deferred = false, children }: PortalRouterProps): ReactNode {
  const host = useHost();
  const navigator = useMemo(() => navigatorOf(host), [host]);
  const location = useStore(host.location);
  const laterLocation = useDeferredValue(deferred ? location : undefined);

  return (
    <Router location={laterLocation ?? location} navigator={navigator}>
      {children}
    </Router>
  );
}
