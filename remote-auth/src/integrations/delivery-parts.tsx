import { words } from '@portal/shared-contracts/i18n';
import { DELIVERY_STATE_LABELS, FAILURE_LABELS } from '@portal/shared-contracts/integrations';
import type { DeliveryState, Failure } from '@portal/shared-contracts/integrations';
import { useLabels, useToast } from '@portal/shared-ui/core';
import { ActionButton, Badge, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { wordingHook } from '../locales/wording-hook';

const useWording = wordingHook({
  test: words('Send a test', '发送测试'),
  delivered: words('The test was delivered.', '测试消息已送达。'),
  failed: words('The test failed. {{cause}}', '测试失败。{{cause}}'),
  retrying: words('Will be tried again', '将重试'),
});

const TONES: Record<DeliveryState, Tone> = { pending: 'neutral', delivered: 'good', failed: 'bad' };

function useFailureText(): (failure: Failure) => string {
  const reasons = useLabels(FAILURE_LABELS);
  return ({ reason, detail }) => reasons.of(reason) + (detail && ` (${detail})`);
}

interface OutcomeProps {
  state: DeliveryState;
  failure: Failure | null;
}

export function Outcome({ state, failure }: OutcomeProps): ReactNode {
  const w = useWording();
  const states = useLabels(DELIVERY_STATE_LABELS);
  const describe = useFailureText();
  return (
    <TwoLines detail={failure && describe(failure)}>
      {state === 'pending' && failure ? (
        <Badge tone="warn">{w('retrying')}</Badge>
      ) : (
        <Badge tone={TONES[state]}>{states.of(state)}</Badge>
      )}
    </TwoLines>
  );
}

interface TestButtonProps {
  send: () => Promise<{ failure: Failure | null }>;
  /** As one of a row's actions. */
  inRow?: boolean;
}

export function TestButton({ send, inRow }: TestButtonProps): ReactNode {
  const w = useWording();
  const toast = useToast();
  const describe = useFailureText();

  async function test(): Promise<void> {
    const { failure } = await send();
    if (failure) toast.error(w('failed', { cause: describe(failure) }));
    else toast.success(w('delivered'));
  }

  return (
    <ActionButton action={test} {...(inRow && { type: 'link', size: 'small' })}>
      {w('test')}
    </ActionButton>
  );
}
