import type { ErrorTag } from '@portal/shared-contracts/rules';

/** The remote that an error came from. */
export interface Source {
  remote: string;
  version: string;
}

/** Where reports are sent. */
export type Destination = (error: Error, tag: ErrorTag, source: Source | undefined) => void;
