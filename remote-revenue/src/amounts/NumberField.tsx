import { useFormat } from '@portal/shared-ui/core';
import { InputNumber } from '@portal/shared-ui/fields';
import { Field } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface NumberFieldProps {
  name: string;
  label: string;
  max: number;
  /** Takes hundredths, where other fields take whole numbers. */
  unit?: '$' | '%';
  required?: boolean;
}

/** A number out of range gets a message. The input's own limits would change it without a word. */
export function NumberField({ name, label, max, unit, required }: NumberFieldProps): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const min = unit ? 0.01 : 1;
  const message = t('number.range', { min: number(min), max: number(max) });

  return (
    <Field name={name} label={label} rules={[{ required }, { type: 'number', min, max, message }]}>
      <InputNumber
        style={{ width: '100%' }}
        precision={unit ? 2 : 0}
        prefix={unit === '$' && unit}
        suffix={unit === '%' && unit}
      />
    </Field>
  );
}
