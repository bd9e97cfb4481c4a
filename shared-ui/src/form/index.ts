// Forms with text fields. The sign-in page loads this tier, so other controls are in `fields`.
import AntForm from 'antd/es/form';
import type { FormItemProps } from 'antd/es/form';
import type { ReactNode } from 'react';

export type { FormInstance, Rule } from 'antd/es/form';
export { Checkbox } from './Checkbox';
export { FieldRow, Form, SubmitButton } from './Form';
export type { FormProps } from './Form';
export { Input } from './input';
export { satisfying } from './rules';

/** The build leaves a label's tooltip out. Use `extra`, which shows on a phone too. */
export const Field: <Values>(props: Omit<FormItemProps<Values>, 'tooltip'>) => ReactNode =
  AntForm.Item;
export const FieldList = AntForm.List;
export const useForm = AntForm.useForm;
export const useWatch = AntForm.useWatch;
