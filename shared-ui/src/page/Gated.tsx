import type { Gate } from '@portal/shared-contracts/access';
import type { ReactNode } from 'react';
import { useCan } from '../core/host-context';

/** Shows its children only to someone who passes the gate. */
export function Gated({ gate, children }: { gate: Gate; children: ReactNode }): ReactNode {
  return useCan(gate) && children;
}
