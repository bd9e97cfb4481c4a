import type { ReactNode } from 'react';
import styles from './Toggle.module.css';

interface ToggleProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
}

/** A few choices side by side, of which one is selected. */
export function Toggle<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ToggleProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.toggle}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
