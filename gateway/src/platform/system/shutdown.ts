import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../services';

const IDLE_SWEEP_MS = 100;

/** Fails readiness, lets the work under way finish, and ends the process by the deadline. */
export async function shutDown(
  app: FastifyInstance,
  { config, database, jobs, log }: Services,
  stopTasks: () => Promise<unknown>,
): Promise<never> {
  log.info('shutting down');
  app.isDraining = true;
  const tasksStopped = stopTasks();
  await sleep(config.SHUTDOWN_DELAY_SECONDS * SECOND_MS);

  setTimeout(() => {
    log.error('work was still under way after SHUTDOWN_TIMEOUT_SECONDS, and is cut off');
    process.exit(1);
  }, config.SHUTDOWN_TIMEOUT_SECONDS * SECOND_MS);
  // A connection that is kept alive after its last reply would hold the server open.
  setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS);

  await Promise.all([app.close(), tasksStopped]);
  await jobs.close();
  await database.close();
  process.exit(0);
}
