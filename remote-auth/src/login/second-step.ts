import { isApiError } from '@portal/shared-contracts/api';

export type Step = 'second_factor_required' | 'second_factor_missing';

/** The step that a sign-in still needs. Any other failure is thrown on. */
export function stepAfter(error: unknown): Step {
  const code = isApiError(error) && error.extra?.code;
  if (code === 'second_factor_required' || code === 'second_factor_missing') return code;
  throw error;
}
