import type { ReactNode } from 'react';
import { useRoutes } from 'react-router-dom';
import type { RouteObject } from 'react-router-dom';
import { PortalRouter } from './PortalRouter';
import { NotFound } from './StatusScreen';

function Pages({ routes }: { routes: RouteObject[] }): ReactNode {
  return useRoutes([...routes, { path: '*', Component: NotFound }]);
}

export function RemoteRouter({ routes }: { routes: RouteObject[] }): ReactNode {
  return (
    <PortalRouter deferred>
      <Pages routes={routes} />
    </PortalRouter>
  );
}
