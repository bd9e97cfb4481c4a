import { words } from '../i18n';
import type { Labels, MessageKey } from '../i18n';

export const REQUEST_STATES = ['valid', 'completed', 'invalid'] as const;
export type RequestState = (typeof REQUEST_STATES)[number];

export const REQUEST_STATE_LABELS: Labels<RequestState> = {
  valid: words('Valid', '有效'),
  completed: words('Completed', '已完成'),
  invalid: words('Invalid', '已失效'),
};

export const CLOSED_REQUEST_MESSAGES = {
  completed: 'license.request-completed',
  invalid: 'license.request-invalid',
} as const satisfies Partial<Record<RequestState, MessageKey>>;
