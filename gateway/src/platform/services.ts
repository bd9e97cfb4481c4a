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
  run: (data: Data, services: Services, attempt: Attempt) => Promise<void>;
  /** The wait doubles with each retry. By default the tries span more than a day. */
  retry?: { limit: number; firstDelaySeconds: number };
  /** How many groups a replica serves at once, each with one job at a time. */
  concurrency?: number;
}

export interface Attempt {
  /** 1 for the first try. */
  number: number;
  isLast: boolean;
}

export interface JobOptions {
  /** Whom the job is for, such as a dealer or an endpoint. Groups take turns. */
  group?: string;
  /** By the gateway's clock. */
  startAt?: Date;
  /** The job is left out if one with this key is waiting, and will start no later. */
  singletonKey?: string;
}

export interface NewJob<Data extends object> extends JobOptions {
  data: Data;
}

/** Recurring work. Every worker runs it, so `run` must be safe to run twice at once. */
export interface Task {
  name: string;
  everyMs: number;
  /** For a quick task that replicas of any role run, and that must not wait behind other work. */
  everyReplica?: true;
  run: (services: Services) => Promise<void>;
}

export interface Jobs {
  /** Joins the transaction of `db`: the job exists only if that commits. */
  enqueue: <Data extends object>(
    db: Db,
    job: Job<Data>,
    data: Data,
    options?: JobOptions,
  ) => Promise<void>;
  /** The same for many jobs, in one statement. */
  enqueueAll: <Data extends object>(
    db: Db,
    job: Job<Data>,
    items: readonly NewJob<Data>[],
  ) => Promise<void>;
  /** Runs jobs as they fall due, until the returned function is called, which waits for those under way. */
  work: (services: Services) => Promise<() => Promise<void>>;
  /** The queue's upkeep. */
  asTasks: () => Task[];
  backlog: () => Promise<Backlog[]>;
  /** Runs every job whose start time has come, one by one, retries and jobs that those add included. */
  drain: (services: Services, onlyNamed?: string) => Promise<void>;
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
