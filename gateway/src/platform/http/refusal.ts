import { passesGate } from '@portal/shared-contracts/access';
import type { Gate, Viewer } from '@portal/shared-contracts/access';
import type { MessageValues } from '@portal/shared-contracts/i18n';
import type { Wording } from '../wording';

export interface FieldProblem {
  field: string;
  wording: Wording;
  values?: MessageValues;
  /** In an edit conflict, what the field holds now. */
  current?: unknown;
}

interface RefusalKind {
  status: number;
  /** `extra.code`. */
  code: string;
  wording: Wording;
  /** The input field to blame, so that a form can show the message beside it. */
  field?: string;
  /** `err.ec`, where it differs from the HTTP status. */
  ec?: number;
}

/** A request that is refused, with the reason. Throwing one rolls back the request's transaction. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly values: MessageValues = {},
    readonly fields: FieldProblem[] = kind.field
      ? [{ field: kind.field, wording: kind.wording, values }]
      : [],
  ) {
    super(kind.code);
  }
}

/** Declares a reason to refuse: `throw emailInUse()`. `constants` fill its wording every time. */
export const refusal =
  (kind: RefusalKind, constants?: MessageValues) =>
  (values?: MessageValues): Refusal =>
    new Refusal(kind, { ...constants, ...values });

export const unauthorized = refusal({
  status: 401,
  code: 'unauthorized',
  wording: 'platform:http.unauthorized',
});

export const forbidden = refusal({
  status: 403,
  code: 'forbidden',
  wording: 'platform:http.forbidden',
});

const insideCustomer = refusal({
  status: 403,
  code: 'inside_customer',
  wording: 'platform:http.inside-customer',
});

export function assertPassesGate(gate: Gate, viewer: Viewer): void {
  if (passesGate(gate, viewer)) return;
  throw passesGate(gate, { ...viewer, enteredCustomerId: null }) ? insideCustomer() : forbidden();
}

export const readOnly = refusal({
  status: 403,
  code: 'read_only',
  wording: 'platform:http.read-only',
});

export const tooManyRequests = refusal({
  status: 429,
  code: 'rate_limited',
  wording: 'platform:http.too-many-requests',
});

/** Also the answer for another dealer's record, and for an unassigned customer's. */
export const notFound = refusal({
  status: 404,
  code: 'not_found',
  wording: 'platform:http.not-found',
});

/** The first row, or a 404. */
export function found<Row>([row]: Row[]): Row {
  if (row === undefined) throw notFound();
  return row;
}
