import type { Viewer } from '@portal/shared-contracts/access';
import type { AuthorKind } from '@portal/shared-contracts/activity';
import type { OperationId, Operations } from '@portal/shared-contracts/api';
import type { KeyAccess } from '@portal/shared-contracts/api-keys';
import type { Language } from '@portal/shared-contracts/i18n';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Db } from '../database/database';
import type { Scope } from '../database/scope';
import type { Services } from '../services';

/** Who is calling, as the session row says at this very moment. */
export interface Actor extends Viewer, Scope {
  userId: string;
  sessionId: string;
  tppNumber: string;
  name: string;
  timeZone: string;
  /** Set in a temporary session, which is confined to this customer. */
  enteredCustomerId: string | null;
  /** When the user last proved who they are, by signing in or on being asked again. */
  provedAt?: Date | null;
  /** Set when platform staff are looking through this user's eyes. They can only read. */
  support?: { staffName: string; expiresAt: Date };
  /** Set when a program calls. `name` is then the key's, and `userId` its creator's. */
  apiKey?: { id: string; access: KeyAccess };
}

/** What a module's code needs, whether a request, a job or a test calls it. */
export interface Context extends Pick<Services, 'config' | 'jobs'> {
  db: Db;
  now: Date;
}

/** Someone who acts on a dealer's data without being one of its users. */
export interface Outsider {
  kind: Exclude<AuthorKind, 'user' | 'api_key'>;
  dealerId: string;
  name?: string;
}

/** A change to one dealer's data: by one of its users, a customer, the operator or the system. */
export interface AuthoredContext extends Context {
  actor: Pick<Actor, 'dealerId' | 'userId' | 'name' | 'apiKey' | 'support'> | Outsider;
  /** If a request is the cause. */
  request?: FastifyRequest;
}

export interface DealerContext extends Context {
  actor: Actor;
  language: Language;
}

type Input<Id extends OperationId, Name extends string> =
  Operations[Id] extends Record<Name, infer Schema extends z.ZodType>
    ? z.output<Schema>
    : undefined;

export interface RequestContext<Id extends OperationId> extends Context {
  actor: Operations[Id]['access'] extends 'public' | 'operator' | 'device' ? undefined : Actor;
  language: Language;
  params: Input<Id, 'params'>;
  query: Input<Id, 'query'>;
  body: Input<Id, 'body'>;
  file: Operations[Id] extends { upload: true } ? Buffer : undefined;
  options: Input<Id, 'uploadOptions'> | undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface StepsContext<Id extends OperationId> extends Omit<RequestContext<Id>, 'db'> {
  /** Opens a transaction, in the caller's scope if there is a caller. */
  transaction: <Result>(run: (db: Db) => Promise<Result>) => Promise<Result>;
}

export type Reply<Id extends OperationId> = Operations[Id] extends { produces: string }
  ? z.input<Operations[Id]['response']> | Buffer | NodeJS.ReadableStream
  : z.input<Operations[Id]['response']>;
