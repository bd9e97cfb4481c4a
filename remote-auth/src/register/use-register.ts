import { isApiError } from '@portal/shared-contracts/api';
import type { InputOf, ResultOf } from '@portal/shared-contracts/api';
import { useHost, useToast } from '@portal/shared-ui/core';
import { useT } from '../locales';

const REGISTER = 'POST /api/v1/dealer/dealer/register';

export type Registration = InputOf<typeof REGISTER>['body'];
export type Registered = ResultOf<typeof REGISTER>;

/** The invitation's token is the only credential of such a call. */
export const asHolderOf = (token?: string) => ({
  credentials: false,
  headers: token ? { Authorization: `Bearer ${token}` } : undefined,
});

/** Says in a toast how it went, and gives nothing on failure. A field's refusal goes on to the form too. */
export function useRegister(
  token?: string,
): (body: Registration) => Promise<Registered | undefined> {
  const t = useT();
  const toast = useToast();
  const { api } = useHost();

  return async (body) => {
    try {
      const registered = await api.call(REGISTER, { body }, asHolderOf(token));
      toast.success(t('common.success'));
      return registered;
    } catch (error) {
      const refusal = isApiError(error) && error.err ? error : undefined;
      const [field] = refusal?.extra?.fields ?? [];
      toast.error(field?.message ?? (refusal?.message || t('common.failure')));
      if (field) throw error;
      return undefined;
    }
  };
}
