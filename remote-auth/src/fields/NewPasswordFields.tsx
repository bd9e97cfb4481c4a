import {
  PASSWORD_MAX_LENGTH,
  PASSWORD_RULES,
  passwordProblem,
} from '@portal/shared-contracts/rules';
import { Field, Input, useWatch } from '@portal/shared-ui/form';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import styles from './NewPasswordFields.module.css';
import type { FieldName } from './PersonFields';

interface NewPasswordFieldsProps {
  name: FieldName;
  label: string;
  /** What to say when the two differ. */
  mismatch: string;
}

const refuse = (message: string | false | undefined): Promise<void> =>
  message ? Promise.reject(new Error(message)) : Promise.resolve();

function Ticks({ name }: { name: FieldName }): ReactNode {
  const t = useT();
  const password = useWatch<string | undefined>(name) ?? '';
  return (
    <ul className={styles.ticks}>
      {PASSWORD_RULES.map(({ message, holds }) => {
        const isMet = holds(password);
        const Mark = isMet ? CircleCheck : Circle;
        return (
          <li key={message} data-met={isMet}>
            <Mark role="img" aria-label={t(isMet ? 'password.rule-met' : 'password.rule-unmet')} />
            {t(message)}
          </li>
        );
      })}
    </ul>
  );
}

/** A password with a live tick for each rule, and its confirmation. Both are checked on blur. */
export function NewPasswordFields({ name, label, mismatch }: NewPasswordFieldsProps): ReactNode {
  const t = useT();
  return (
    <>
      <Field
        name={name}
        label={label}
        validateTrigger="onBlur"
        rules={[
          { max: PASSWORD_MAX_LENGTH },
          {
            validator(_, password: string | undefined) {
              const problem = passwordProblem(password ?? '');
              return refuse(problem && t(problem));
            },
          },
        ]}
      >
        <Input.Password autoComplete="new-password" />
      </Field>
      <Ticks name={name} />
      <Field
        name="confirmation"
        label={t('password.confirm')}
        validateTrigger="onBlur"
        dependencies={[name]}
        rules={[
          ({ getFieldValue }) => ({
            validator: (_, confirmation: string | undefined) =>
              refuse((confirmation ?? '') !== (getFieldValue(name) ?? '') && mismatch),
          }),
        ]}
      >
        <Input.Password autoComplete="new-password" />
      </Field>
    </>
  );
}
