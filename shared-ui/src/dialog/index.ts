// Dialogs. Open one through `onDemand`, so that this tier loads on first use.
export { Dialog, FormDialog } from './Dialog';
export type { DialogProps } from './Dialog';
