// The only file that touches the federation runtime's private state, for two things that its public
// API can't do. Its test runs on the real runtime, and fails when an upgrade changes that state.
import type { ModuleFederation } from '@module-federation/enhanced/runtime';

/** Drops all that the runtime has of a remote. The public API can only replace one with another. */
export function unregisterRemote(federation: ModuleFederation, container: string): void {
  // The instance goes first. The runtime credits a share to the remote that first used it, and
  // `removeRemote` would take the host's shares away along with an instance that it finds.
  __FEDERATION__.__INSTANCES__ = __FEDERATION__.__INSTANCES__.filter(
    ({ name }) => name !== container,
  );
  delete __FEDERATION__.__SHARE__[container];

  const handler = federation.remoteHandler as unknown as { removeRemote: (remote: object) => void };
  const registered = federation.options.remotes.find(({ name }) => name === container);
  if (registered) handler.removeRemote(registered);
}

/** The runtime caches a share's failed load for good, which would defeat Retry. */
export function clearFailedShare(federation: ModuleFederation, name: string): void {
  const versions = federation.shareScopeMap.default?.[name] ?? {};
  for (const share of Object.values(versions)) share.loading = null;
}
