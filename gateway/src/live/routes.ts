import { unwatchFile, watchFile } from 'node:fs';
import path from 'node:path';
import type { Domain } from '../platform/services';
import { authenticate } from '../session/sessions';
import { CHANGES_CHANNEL } from './announce';
import type { Change } from './announce';
import { Audience } from './audience';

/** Polled, because file events don't cross container volumes reliably. */
const RELEASE_POLL_MS = 250;

export const liveDomain: Domain = {
  routes({ app }, services) {
    const { config, database, log } = services;
    const audience = new Audience(log);
    const registryFile = path.resolve(
      config.RELEASES_DIR ?? path.join(config.DATA_DIR, 'releases'),
      'current/remotes.json',
    );
    const tellOfRelease = (): void => audience.tellEveryone({ type: 'released' });

    app.addHook('onReady', async () => {
      watchFile(registryFile, { interval: RELEASE_POLL_MS, persistent: false }, tellOfRelease);
      await database.listen(CHANGES_CHANNEL, {
        onMessage: (payload) => audience.tell(JSON.parse(payload) as Change),
        // Tabs reconnect, and read again what they may have missed.
        onResume: () => audience.dismiss(),
      });
    });
    app.addHook('preClose', (done) => {
      unwatchFile(registryFile, tellOfRelease);
      audience.dismiss();
      done();
    });

    // Public, because the sign-in page takes releases too. Without a session that is all it hears.
    app.get('/ws', { websocket: true, config: { access: 'public' } }, (socket, request) =>
      audience.admit(socket, () => authenticate(services, request)),
    );
  },
};
