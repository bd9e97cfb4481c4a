import type { MessageValues } from '@portal/shared-contracts/i18n';
import { words } from '../wording';
import type { Wording } from '../wording';

export interface FieldProblem {
  field: string;
  wording: Wording;
  values?: MessageValues;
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

/** An answer of "no", with its reason. Throwing one rolls back the request's transaction. */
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

/** Declares a reason to refuse: `throw emailInUse()`. */
export const refusal =
  (kind: RefusalKind) =>
  (values?: MessageValues): Refusal =>
    new Refusal(kind, values);

export const unauthorized = refusal({
  status: 401,
  code: 'unauthorized',
  wording: words('Your session has ended. Please sign in again.', '会话已结束，请重新登录。'),
});

export const forbidden = refusal({
  status: 403,
  code: 'forbidden',
  wording: words(
    "Your role or your organization's plan doesn't allow this.",
    '您的角色或组织的方案不允许此操作。',
  ),
});

export const readOnly = refusal({
  status: 403,
  code: 'read_only',
  wording: words("A support session can't change anything.", '支持会话为只读，不能进行任何更改。'),
});

/** Also the answer for another dealer's record, and for an unassigned customer's. */
export const notFound = refusal({
  status: 404,
  code: 'not_found',
  wording: words(
    "This doesn't exist, or you have no access to it.",
    '该内容不存在，或您无权访问。',
  ),
});

/** The first row, or a 404. */
export function found<Row>([row]: Row[]): Row {
  if (row === undefined) throw notFound();
  return row;
}
