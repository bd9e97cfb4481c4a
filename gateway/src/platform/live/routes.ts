import { unwatchFile, watchFile } from 'node:fs';
import type { Feature } from '../feature';
import { currentReleaseFile } from '../releases/stages';
import { CHANGES_CHANNEL, RELEASE_NOTICE } from './announce';
import type { Change } from './announce';
import { LiveClients } from './live-clients';

/** Polled, because file events don't cross container volumes reliably. */
const RELEASE_POLL_MS = 250;

export const liveFeature: Feature = {
  routes({ app, authenticate }, services) {
    const { config, database, log } = services;
    const clients = new LiveClients(log);
    const registryFile = currentReleaseFile(config, 'remotes.json');
    const broadcastRelease = (): void => clients.broadcast({ type: 'released' });

    app.addHook('onReady', async () => {
      watchFile(registryFile, { interval: RELEASE_POLL_MS, persistent: false }, broadcastRelease);
      await database.listen(CHANGES_CHANNEL, {
        onMessage: (payload) =>
          payload === RELEASE_NOTICE
            ? broadcastRelease()
            : clients.sendChange(JSON.parse(payload) as Change),
        // Tabs reconnect, and read again what they may have missed.
        onResume: () => clients.closeAll(),
      });
    });
    app.addHook('preClose', (done) => {
      unwatchFile(registryFile, broadcastRelease);
      clients.closeAll();
      done();
    });

    // Public, because the sign-in page takes releases too. Without a session that is all it hears.
    app.get('/ws', { websocket: true, config: { access: 'public' } }, (socket, request) =>
      clients.add(socket, () => authenticate(request)),
    );
  },
};
