// This browser's own subscription.

import { SERVICE_WORKER_PATH } from '@portal/shared-contracts/offline';

export const supportsPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

/** How the gateway names this browser, if it has a subscription. */
export async function browserFingerprint(): Promise<string | undefined> {
  const subscription = await currentSubscription();
  if (!subscription) return undefined;
  const endpoint = new TextEncoder().encode(subscription.endpoint);
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', endpoint));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Always a new one, since an old one may be another user's, or may have ended at the push service. */
export async function subscribeBrowser(publicKey: string) {
  await navigator.serviceWorker.register(SERVICE_WORKER_PATH);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await currentSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, keys: { p256dh, auth } };
}
