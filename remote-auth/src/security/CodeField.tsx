import { Field, Input } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useWording } from './wording';

export function CodeField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <Field
      name="code"
      label={useWording()('step.code')}
      rules={[{ required: true, whitespace: true }]}
    >
      <Input
        autoFocus={autoFocus}
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
      />
    </Field>
  );
}
