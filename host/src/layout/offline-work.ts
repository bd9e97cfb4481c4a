import { useHost } from '@portal/shared-ui/core';
import { useEffect } from 'react';

/** A screen that is kept for offline use finds its files in this buffer, which holds 250 by default. */
const RESOURCE_TIMINGS = 10_000;

export const loadOffline = () =>
  import(/* webpackChunkName: "offline" */ '@portal/shared-ui/offline');

/** Sends what an earlier page recorded without a signal. Only a device with a service worker can hold any. */
export function useOfflineWork(): void {
  const host = useHost();
  useEffect(() => {
    performance.setResourceTimingBufferSize?.(RESOURCE_TIMINGS);
    if (!navigator.serviceWorker?.controller) return;
    loadOffline().then(
      ({ deliverOutbox }) => deliverOutbox(host),
      () => undefined,
    );
  }, [host]);
}
