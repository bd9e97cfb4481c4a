import type { Viewer } from '@portal/shared-contracts/access';
import type { OperationId, Operations } from '@portal/shared-contracts/api';
import type { Language } from '@portal/shared-contracts/i18n';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Db } from '../database/connect';
import type { Scope } from '../database/scope';
import type { Services } from '../services';

/** Who is calling, as the session row says at this very moment. */
export interface Actor extends Viewer, Scope {
  userId: string;
  sessionId: string;
  name: string;
  timeZone: string;
  /** Set in a temporary session, which is confined to this customer. */
  enteredCustomerId: string | null;
  /** Set when platform staff are looking through this user's eyes. They can only read. */
  support?: { staffName: string; expiresAt: Date };
}

/** What domain code needs in order to work, whether a request, a job or a test calls it. */
export interface Work extends Pick<Services, 'config' | 'jobs'> {
  db: Db;
  now: Date;
}

export interface DealerWork extends Work {
  actor: Actor;
  language: Language;
}

type Input<Id extends OperationId, Name extends string> =
  Operations[Id] extends Record<Name, infer Schema extends z.ZodType>
    ? z.output<Schema>
    : undefined;

export interface Context<Id extends OperationId> extends Work {
  actor: Operations[Id]['access'] extends 'public' | 'operator' | 'device' ? undefined : Actor;
  language: Language;
  params: Input<Id, 'params'>;
  query: Input<Id, 'query'>;
  body: Input<Id, 'body'>;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface StepsContext<Id extends OperationId> extends Omit<Context<Id>, 'db'> {
  /** Opens a transaction, in the caller's scope if there is a caller. */
  transaction: <Result>(work: (db: Db) => Promise<Result>) => Promise<Result>;
}

export type Reply<Id extends OperationId> = Operations[Id] extends { produces: string }
  ? z.input<Operations[Id]['response']> | Buffer | NodeJS.ReadableStream
  : z.input<Operations[Id]['response']>;
