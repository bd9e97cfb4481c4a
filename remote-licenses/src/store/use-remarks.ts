import { useHold } from '@portal/shared-ui/core';
import type { FormInstance } from '@portal/shared-ui/form';
import { useEffect, useEffectEvent, useState } from 'react';
import type { CartActions, Remarks } from './use-cart';

const TYPING_PAUSE_MS = 500;

/** Saves the reference number and note as they are typed. Until then, they count as unsaved work. */
export function useRemarks(
  form: FormInstance<Remarks>,
  { reference_number, note }: Remarks,
  { saveRemarks }: CartActions,
): { noteEdit: () => void; save: () => Promise<void> } {
  const [edits, setEdits] = useState(0);
  const [savedEdits, setSavedEdits] = useState(0);
  const isUnsaved = edits > savedEdits;
  useHold('unsaved', isUnsaved);

  async function save(): Promise<void> {
    if (!isUnsaved) return;
    // A value that is too long stays in its field, with its error.
    const remarks = await form.validateFields().catch(() => undefined);
    if (remarks && (await saveRemarks(remarks))) setSavedEdits(edits);
  }

  // This also runs when the page comes back after a sign-in.
  const onPause = useEffectEvent(() => void save());
  useEffect(() => {
    const timer = setTimeout(onPause, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edits]);

  // The form may have opened with a cached cart, whose remarks were out of date.
  useEffect(() => {
    if (edits === 0) form.setFieldsValue({ reference_number, note });
  }, [form, edits, reference_number, note]);

  return { noteEdit: () => setEdits((count) => count + 1), save };
}
