import type { z } from 'zod';
import type { operations } from '../operations';

export type Operations = typeof operations;

/** An operation's method and path, such as `GET /cf/v1/dealer-management/customers/{id}`. */
export type OperationId = keyof Operations;
export type ReadId = Extract<OperationId, `GET ${string}`>;
export type WriteId = Exclude<OperationId, ReadId>;
export type ListId = {
  [Id in ReadId]: Operations[Id] extends { list: object } ? Id : never;
}[ReadId];

type Part<Id extends OperationId, Name extends string> =
  Operations[Id] extends Record<Name, infer Schema extends z.ZodType>
    ? object extends z.input<Schema>
      ? Partial<Record<Name, z.input<Schema>>>
      : Record<Name, z.input<Schema>>
    : unknown;

export type InputOf<Id extends OperationId> = Part<Id, 'params'> &
  Part<Id, 'query'> &
  Part<Id, 'body'> &
  object;

export type ResultOf<Id extends OperationId> = z.output<Operations[Id]['response']>;

export type RowOf<Id extends ListId> =
  ResultOf<Id> extends { results: (infer Row extends { id: string })[] } ? Row : never;

export interface ListPage<Row> {
  results: Row[];
  total: number;
  total_capped: boolean;
  has_next: boolean;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** In place of the usual limit, for an upload that takes long to store. */
  timeoutMs?: number;
  headers?: Record<string, string>;
  /** Sent as `multipart/form-data`, in place of a JSON body. */
  form?: FormData;
  /** False leaves the session's credentials out. */
  credentials?: boolean;
  /** The operation answers with a document, not an envelope. */
  document?: boolean;
}

/**
 * Calls name an operation by its id and import nothing but types, so they are fully checked while
 * no schema reaches the browser.
 */
export interface ApiClient {
  call: <Id extends OperationId>(
    id: Id,
    input: InputOf<Id>,
    options?: CallOptions,
  ) => Promise<ResultOf<Id>>;
  /** The address of a GET operation, for a download or an image. */
  url: <Id extends ReadId>(id: Id, input: InputOf<Id>) => string;
}
