import AntCheckbox from 'antd/es/checkbox/Checkbox';
import AntGroup from 'antd/es/checkbox/Group';
import type { CheckboxGroupProps } from 'antd/es/checkbox/Group';
import type { ReactNode } from 'react';

/** A required field hands its control `aria-required`, which a group may not have. */
function Group<Value>(props: CheckboxGroupProps<Value>): ReactNode {
  return <AntGroup {...props} aria-required={undefined} />;
}

export const Checkbox = Object.assign(AntCheckbox, { Group });
