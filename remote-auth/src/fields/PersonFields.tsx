import { MAX_NAME_LENGTH, mayBeEmail } from '@portal/shared-contracts/rules';
import { Field, FieldRow, Input, satisfying } from '@portal/shared-ui/form';
import type { Rule } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';

export type FieldName = string | string[];

export const NAME_RULES: Rule[] = [{ required: true, whitespace: true }, { max: MAX_NAME_LENGTH }];

interface Whose {
  /** The user's own, which the browser may then fill in. */
  own?: boolean;
}

export function NameFields({
  first = 'first_name',
  last = 'last_name',
  own,
}: Whose & { first?: FieldName; last?: FieldName }): ReactNode {
  const t = useT();
  return (
    <FieldRow>
      <Field name={first} label={t('person.first-name')} rules={NAME_RULES}>
        <Input autoComplete={own ? 'given-name' : 'off'} />
      </Field>
      <Field name={last} label={t('person.last-name')} rules={NAME_RULES}>
        <Input autoComplete={own ? 'family-name' : 'off'} />
      </Field>
    </FieldRow>
  );
}

export function EmailField({ name = 'email', own }: Whose & { name?: FieldName }): ReactNode {
  const t = useT();
  return (
    <Field
      name={name}
      label={t('person.email')}
      rules={[{ required: true, whitespace: true }, satisfying(mayBeEmail, t('validation.email'))]}
    >
      <Input
        inputMode="email"
        autoComplete={own ? 'email' : 'off'}
        autoCapitalize="none"
        spellCheck={false}
      />
    </Field>
  );
}
