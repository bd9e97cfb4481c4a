import { useStore } from '@portal/shared-ui/core';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { Question } from '../layout/Question';
import { useT } from '../locales';
import { useShell } from '../shell';

export function LeaveQuestion({
  onStay,
  onLeave,
}: {
  onStay: () => void;
  onLeave: () => void;
}): ReactNode {
  const t = useT();
  return (
    <Question
      title={t('leave.title')}
      text={t('leave.text')}
      no={{ label: t('leave.stay'), act: onStay }}
      yes={{ label: t('leave.leave'), act: onLeave }}
    />
  );
}

/** The one guard for every unsaved form in every remote. */
export function LeaveGuard(): ReactNode {
  const { history, holds, interrupted } = useShell();
  const held = useStore(history.held);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (holds.hasUnsaved() || interrupted.kept.get()) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [holds, interrupted]);

  return held && <LeaveQuestion onStay={held.stay} onLeave={held.leave} />;
}
