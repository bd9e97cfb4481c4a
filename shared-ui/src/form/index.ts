// Forms with text fields. The sign-in page loads this tier, so other controls are in `fields`.
import AntForm from 'antd/es/form';

export { default as Checkbox } from 'antd/es/checkbox';
export type { FormInstance, Rule } from 'antd/es/form';
export { default as Input } from 'antd/es/input';

export { FieldRow, Form, SubmitButton } from './Form';
export type { FormProps } from './Form';
export { satisfying } from './rules';

export const Field = AntForm.Item;
export const FieldList = AntForm.List;
export const useForm = AntForm.useForm;
export const useWatch = AntForm.useWatch;
