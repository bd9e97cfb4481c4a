import type { Rule } from 'antd/es/form';

/** Turns a check from shared-contracts into a field's rule. An empty field is left to `required`. */
export function satisfying(holds: (value: string) => boolean, message: string): Rule {
  return {
    validator: (_, value: string | null | undefined) =>
      !value?.trim() || holds(value.trim())
        ? Promise.resolve()
        : Promise.reject(new Error(message)),
  };
}
