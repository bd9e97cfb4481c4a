import { Alert, Button, useErrorMessage, useHost } from '@portal/shared-ui/core';
import { LogOut } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { LeaveQuestion } from '../routing/LeaveGuard';
import { useShell } from '../shell';
import { loadOffline } from './offline-work';

export function SignOutButton(): ReactNode {
  const t = useT();
  const messageOf = useErrorMessage();
  const { session } = useHost();
  const { blockers } = useShell();
  const [step, setStep] = useState<'idle' | 'asking' | 'leaving' | { error: unknown }>('idle');

  function signOut(): void {
    setStep('leaving');
    session
      .signOut()
      .then(async () => (await loadOffline()).forgetOfflineData())
      .catch((error: unknown) => setStep({ error }));
  }

  async function askOrSignOut(): Promise<void> {
    const hasUnsent = await loadOffline()
      .then(({ hasUnsentWrites }) => hasUnsentWrites())
      .catch(() => false);
    if (hasUnsent || blockers.hasUnsaved()) setStep('asking');
    else signOut();
  }

  return (
    <>
      <Button
        type="text"
        icon={<LogOut />}
        loading={step === 'leaving'}
        onClick={() => void askOrSignOut()}
      >
        {t('profile.sign-out')}
      </Button>
      {step === 'asking' && <LeaveQuestion onStay={() => setStep('idle')} onLeave={signOut} />}
      {typeof step === 'object' && <Alert type="error" title={messageOf(step.error)} />}
    </>
  );
}
