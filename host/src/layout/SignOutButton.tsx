import { Alert, Button, useErrorMessage, useHost } from '@portal/shared-ui/core';
import { LogOut } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { LeaveQuestion } from '../routing/LeaveGuard';
import { useShell } from '../shell';

export function SignOutButton(): ReactNode {
  const t = useT();
  const messageOf = useErrorMessage();
  const { session } = useHost();
  const { blockers } = useShell();
  const [step, setStep] = useState<'idle' | 'asking' | 'leaving' | { error: unknown }>('idle');

  function signOut(): void {
    setStep('leaving');
    session.signOut().catch((error: unknown) => setStep({ error }));
  }

  return (
    <>
      <Button
        type="text"
        icon={<LogOut />}
        loading={step === 'leaving'}
        onClick={() => (blockers.hasUnsaved() ? setStep('asking') : signOut())}
      >
        {t('profile.sign-out')}
      </Button>
      {step === 'asking' && <LeaveQuestion onStay={() => setStep('idle')} onLeave={signOut} />}
      {typeof step === 'object' && <Alert type="error" title={messageOf(step.error)} />}
    </>
  );
}
