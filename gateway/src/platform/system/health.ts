import { sql } from 'drizzle-orm';
import { unavailable } from '../http/error-handler';
import { refusal } from '../http/refusal';
import type { Router } from '../http/router';
import type { Services } from '../services';

declare module 'fastify' {
  interface FastifyInstance {
    /** Set once the process has been told to stop. */
    isDraining: boolean;
  }
}

const draining = refusal({
  status: 503,
  code: 'shutting_down',
  wording: 'platform:system.draining',
});

const PROBE = { logLevel: 'warn', config: { rateLimit: false } } as const;

export function handleHealth(router: Router, { database }: Services): void {
  router.app.decorate('isDraining', false);

  async function askDatabase(): Promise<{ status: 'ok' }> {
    await database.through('probe').db.execute(sql`select 1`);
    return { status: 'ok' };
  }

  router.handleInSteps('GET /healthz', askDatabase, PROBE);

  router.handleInSteps(
    'GET /readyz',
    () => {
      if (router.app.isDraining) throw draining();
      // Until it listens again, tabs on this replica would miss live updates.
      if (!database.isListening()) throw unavailable();
      return askDatabase();
    },
    PROBE,
  );
}
