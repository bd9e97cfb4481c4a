/** A ref that keeps a native dialog open for as long as it is rendered. */
export function showModal(dialog: HTMLDialogElement | null): () => void {
  dialog?.showModal();
  return () => dialog?.close();
}
