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
  const { history, blockers, interrupted } = useShell();
  const blocked = useStore(history.blocked);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (blockers.hasUnsaved() || interrupted.paused.get()) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [blockers, interrupted]);

  return blocked && <LeaveQuestion onStay={blocked.stay} onLeave={blocked.leave} />;
}
