// Reading and writing through the gateway, and the parts of a signed-in page.
export { ActionButton } from './ActionButton';
export { Countdown } from './Countdown';
export { DialogButton } from './DialogButton';
export { FirstCustomerButton, FirstCustomerNotice } from './first-customer';
export { Gated } from './Gated';
export { useRead, useWrite } from './operations';
export type { Read, ReadOptions } from './operations';
export { Columns, Page, Row, Section, Stack } from './Page';
export { EmptyState, ErrorState, Loaded, LoadingState } from './states';
export { TabLinks } from './TabLinks';
export { useEdit } from './use-edit';
export type { Edit } from './use-edit';
export { Badge, ContactLinks, Details, Muted, orEmpty, Stat, TwoLines } from './values';
export type { Tone } from './values';
