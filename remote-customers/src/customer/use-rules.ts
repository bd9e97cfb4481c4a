import { CUSTOMER_FIELD_LENGTHS } from '@portal/shared-contracts/customers';
import { mayBeEmail } from '@portal/shared-contracts/rules';
import { phoneRule } from '@portal/shared-ui/fields';
import { satisfying } from '@portal/shared-ui/form';
import type { Rule } from '@portal/shared-ui/form';
import { useT } from '../locales';

/** For the fields that accounts, contacts and site managers have in common. */
export function useRules(): Record<'name' | 'text' | 'address' | 'email' | 'phone', Rule[]> {
  const t = useT();
  const { name, address, phone } = CUSTOMER_FIELD_LENGTHS;
  const required = { required: true, whitespace: true };
  return {
    name: [required, { max: name }],
    text: [{ max: name }],
    address: [{ max: address }],
    email: [required, satisfying(mayBeEmail, t('validation.email'))],
    phone: [{ max: phone }, phoneRule(t('validation.phone'))],
  };
}
