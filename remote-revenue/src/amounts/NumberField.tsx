import { InputNumber } from '@portal/shared-ui/fields';
import { Field } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';

interface NumberFieldProps {
  name: string;
  label: string;
  max: number;
  /** Takes hundredths, where other fields take whole numbers. */
  unit?: '$' | '%';
  required?: boolean;
}

export function NumberField({ name, label, max, unit, required }: NumberFieldProps): ReactNode {
  return (
    <Field name={name} label={label} rules={[{ required }]}>
      <InputNumber
        style={{ width: '100%' }}
        min={unit ? 0.01 : 1}
        max={max}
        precision={unit ? 2 : 0}
        prefix={unit === '$' && unit}
        suffix={unit === '%' && unit}
      />
    </Field>
  );
}
