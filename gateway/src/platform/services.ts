import type { FastifyBaseLogger } from 'fastify';
import type { Config } from './config';
import type { Database } from './database/connect';
import type { Work } from './http/context';
import type { Router } from './http/router';
import type { Job, JobQueue, Task } from './jobs/jobs';

export interface Services {
  config: Config;
  database: Database;
  /** The only source of the time, so that tests can set it. */
  clock: () => Date;
  jobs: JobQueue;
  log: FastifyBaseLogger;
}

/** What one folder of the gateway adds to it. */
export interface Domain {
  /** Runs at each start, after the migrations. */
  prepare?: (work: Work) => Promise<void>;
  routes?: (router: Router, services: Services) => void;
  jobs?: readonly Job<never>[];
  tasks?: readonly Task[];
}
