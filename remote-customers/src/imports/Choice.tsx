import { Select } from '@portal/shared-ui/fields';
import { Muted } from '@portal/shared-ui/page';
import { useId } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './import.module.css';

interface ChoiceProps extends Pick<
  ComponentProps<typeof Select<string>>,
  'value' | 'options' | 'placeholder' | 'status'
> {
  label: string;
  detail?: ReactNode;
  onChange: (value: string) => void;
}

/** One line of the file's reading: what the file has, and what the portal makes of it. */
export function Choice({ label, detail, ...select }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.choice}>
      <div>
        <label htmlFor={id}>{label}</label>
        {detail && <Muted>{detail}</Muted>}
      </div>
      <Select<string> id={id} showSearch={{ optionFilterProp: 'label' }} {...select} />
    </div>
  );
}
