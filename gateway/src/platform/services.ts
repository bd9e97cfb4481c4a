import type { FastifyBaseLogger } from 'fastify';
import type { Config } from './config';
import type { Database, Db } from './database/database';

/** The unfinished jobs of one kind. */
export interface Backlog {
  job: string;
  waiting: number;
  running: number;
  retrying: number;
  /** Out of tries, and not yet archived. */
  failed: number;
  delaySeconds: number;
}

/** Durable work. It is tried until it succeeds, so `run` must be safe to repeat. */
export interface Job<Data extends object> {
  name: string;
  run: (data: Data, services: Services) => Promise<void>;
}

/** Recurring work. Every replica runs it, so `run` must be safe to run twice at once. */
export interface Task {
  name: string;
  everyMs: number;
  run: (services: Services) => Promise<void>;
}

export interface Jobs {
  /** Joins the transaction of `db`: the job exists only if that commits. */
  enqueue: <Data extends object>(db: Db, job: Job<Data>, data: Data) => Promise<void>;
  /** One task for each kind of job, which runs whatever is due, and one that frees abandoned jobs. */
  asTasks: () => Task[];
  backlog: () => Promise<Backlog[]>;
  /** Runs every waiting job now, retries and jobs that those add included. */
  drain: (services: Services) => Promise<void>;
  close: () => Promise<void>;
}

export interface Services {
  config: Config;
  database: Database;
  /** The only source of the time, so that tests can set it. */
  clock: () => Date;
  jobs: Jobs;
  log: FastifyBaseLogger;
}
