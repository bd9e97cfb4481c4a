import { onDemand, useStore } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useShell } from '../shell';

const ProofDialog = onDemand(() => import('./ProofDialog'));

/** Comes between a sensitive change and its second try, in whichever remote that was made. */
export function ProofPrompt(): ReactNode {
  const { proofRequest } = useShell().session;
  const answer = useStore(proofRequest);
  function close(isProved: boolean): void {
    proofRequest.set(undefined);
    answer?.(isProved);
  }
  return answer && <ProofDialog onProved={() => close(true)} onClose={() => close(false)} />;
}
