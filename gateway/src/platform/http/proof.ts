import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { PROOF_MINUTES } from '@portal/shared-contracts/security';
import type { Actor } from './context';
import { refusal } from './refusal';

const proofRequired = refusal({
  status: 403,
  code: 'proof_required',
  wording: 'platform:http.proof-required',
});

/** Keeps a sensitive change from whoever finds a tab that was left signed in. */
export function assertProved({ actor, now }: { actor?: Actor; now: Date }): void {
  const provedAt = actor?.provedAt?.getTime() ?? 0;
  if (now.getTime() - provedAt > PROOF_MINUTES * MINUTE_MS) throw proofRequired();
}
