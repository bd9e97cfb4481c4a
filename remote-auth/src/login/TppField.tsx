import { isTppNumber, TPP_PREFIX, tppDigits } from '@portal/shared-contracts/session';
import { Field, Input, satisfying } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function TppField({ autoFocus }: { autoFocus: boolean }): ReactNode {
  const t = useT();
  return (
    <Field
      name="tpp"
      label={t('login.tpp')}
      normalize={tppDigits}
      rules={[
        { required: true, message: t('login.tpp-helper') },
        satisfying((digits) => isTppNumber(TPP_PREFIX + digits), t('login.tpp-invalid')),
      ]}
    >
      <Input prefix={TPP_PREFIX} inputMode="numeric" autoComplete="on" autoFocus={autoFocus} />
    </Field>
  );
}
