import { startPortal } from './portal';

/** Starts one demo portal for all tests, unless PORTAL_URL names one or the suite starts its own. */
export default async function globalSetup(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.PORTAL_URL || process.env.NO_SHARED_PORTAL) return undefined;
  // The company's sign-in provider listens there.
  const portal = await startPortal({ OUTBOUND_ALLOW: '127.0.0.1/32' });
  Object.assign(process.env, {
    PORTAL_URL: portal.url,
    PORTAL_OUTBOX_URL: portal.outboxUrl,
    PORTAL_DATA_DIR: portal.dataDir,
  });
  return portal.stop;
}
