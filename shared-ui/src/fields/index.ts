// Form controls beyond text.
export { default as Radio } from 'antd/es/radio';
export { default as Select } from 'antd/es/select';
export { default as Switch } from 'antd/es/switch';

export { InputNumber } from './InputNumber';
export { RecordSelect } from './RecordSelect';
export { useDebounced } from './use-debounced';
export { phoneRule } from './phone-rule';
