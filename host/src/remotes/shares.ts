import { getInstance } from '@module-federation/enhanced/runtime';
import type { ModuleFederation } from '@module-federation/enhanced/runtime';
import { HOST_INTERFACE_VERSION } from '@portal/shared-contracts/host';
import * as core from '@portal/shared-ui/core';
import * as React from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import { clearFailedShare } from './federation-internals';

/** Only the host provides shared modules: one that a remote provided would outlive its swap. */
const SHARES: Record<string, () => Promise<unknown>> = {
  react: () => Promise.resolve(React),
  'react/jsx-runtime': () => Promise.resolve(jsxRuntime),
  '@portal/shared-ui/core': () => Promise.resolve(core),
  '@portal/shared-ui/dates': () =>
    import(/* webpackChunkName: "dates" */ '@portal/shared-ui/dates'),
  '@portal/shared-ui/dialog': () =>
    import(/* webpackChunkName: "dialog" */ '@portal/shared-ui/dialog'),
  '@portal/shared-ui/fields': () =>
    import(/* webpackChunkName: "fields" */ '@portal/shared-ui/fields'),
  '@portal/shared-ui/form': () => import(/* webpackChunkName: "form" */ '@portal/shared-ui/form'),
  '@portal/shared-ui/list': () => import(/* webpackChunkName: "list" */ '@portal/shared-ui/list'),
  '@portal/shared-ui/offline': () =>
    import(/* webpackChunkName: "offline" */ '@portal/shared-ui/offline'),
  '@portal/shared-ui/page': () => import(/* webpackChunkName: "page" */ '@portal/shared-ui/page'),
};

/** Starts fetching what a remote is about to ask for. A failure shows when it does ask. */
export function preloadShares(names: string[]): void {
  for (const name of names) SHARES[name]?.().catch(() => undefined);
}

export function provideShares(): ModuleFederation {
  const federation = getInstance();
  if (!federation) throw new Error('The host was built without ModuleFederationPlugin');

  for (const [name, load] of Object.entries(SHARES)) {
    const get = async (): Promise<() => unknown> => {
      try {
        const module = await load();
        return () => module;
      } catch (error) {
        clearFailedShare(federation, name);
        throw error;
      }
    };
    federation.registerShared({
      [name]: {
        get,
        version: HOST_INTERFACE_VERSION,
        strategy: 'loaded-first',
        shareConfig: { singleton: true, requiredVersion: false },
      },
    });
  }
  return federation;
}
