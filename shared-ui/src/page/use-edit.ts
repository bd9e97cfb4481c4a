import { isApiError } from '@portal/shared-contracts/api';
import type { FormInstance } from 'antd/es/form';
import { useRef, useState } from 'react';

type Fields = Record<string, unknown>;

interface EditOptions<Stored, Values> {
  /** For a form that stays open after saving. It then shows what was stored. */
  form?: FormInstance<Values>;
  /** Where the form shows a value differently from how it is stored. */
  toValues?: (stored: Stored) => Stored;
}

export interface Edit<Stored> {
  initialValues: Stored;
  /** `send` gets the body's `original`: the fields that the user changed, as they were read. */
  save: <Saved extends Stored>(
    values: object,
    send: (original: Partial<Stored>) => Promise<Saved>,
  ) => Promise<Saved>;
}

const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

/**
 * Edits a record that others may be editing too. Only what the user changed is saved. The gateway
 * refuses a field that has changed since it was read, and saving again then replaces it.
 */
export function useEdit<Stored extends object | undefined, Values>(
  record: Stored,
  { form, toValues = (stored) => stored }: EditOptions<Stored, Values> = {},
): Edit<Stored> {
  const [base, setBase] = useState(record);
  // A field stays in here until a save succeeds, because one that failed may have been stored.
  const original = useRef<Fields>({});
  const initialValues = toValues(base);

  function noteChanges(values: object): void {
    for (const [field, value] of Object.entries(values)) {
      if (!(field in original.current) && !isSame(value, (initialValues as Fields)[field]))
        original.current[field] = (base as Fields)[field];
    }
  }

  function noteConflicts(error: unknown): never {
    if (isApiError(error) && error.extra?.code === 'edit_conflict')
      for (const { field, current } of error.extra.fields ?? []) original.current[field] = current;
    throw error;
  }

  function startAgainFrom(saved: Stored, submitted: object): void {
    original.current = {};
    setBase(saved);
    const fields = form as FormInstance<unknown> | undefined;
    const shown = toValues(saved) as Fields;
    for (const [field, value] of Object.entries(submitted)) {
      // What was typed while the save ran stays.
      if (isSame(fields?.getFieldValue(field), value)) fields?.setFieldValue(field, shown[field]);
    }
  }

  return {
    initialValues,
    async save(values, send) {
      noteChanges(values);
      const saved = await send({ ...original.current } as Partial<Stored>).catch(noteConflicts);
      startAgainFrom(saved, values);
      return saved;
    },
  };
}
