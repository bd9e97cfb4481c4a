import { matchRoutes } from 'react-router-dom';
import type { RouteObject } from 'react-router-dom';

interface LazyComponent {
  _init?: (payload: unknown) => unknown;
  _payload?: unknown;
}

/**
 * Fetches the lazy page at `pathname` without rendering it. React has no call for that, so this
 * relies on the private format of `lazy`, which this file's test checks.
 */
export async function loadPage(routes: RouteObject[], pathname: string): Promise<void> {
  const page = matchRoutes(routes, pathname)?.at(-1)?.route.Component as LazyComponent | undefined;
  try {
    page?._init?.(page._payload);
  } catch (thrown) {
    // It throws its promise while it loads, and its error once it has failed.
    if (thrown instanceof Error) throw thrown;
    await thrown;
  }
}
