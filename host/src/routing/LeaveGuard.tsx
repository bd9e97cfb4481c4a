import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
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
  const { holds } = useShell();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && holds.hasUnsaved(),
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (holds.hasUnsaved()) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [holds]);

  return (
    blocker.state === 'blocked' && (
      <LeaveQuestion onStay={() => blocker.reset()} onLeave={() => blocker.proceed()} />
    )
  );
}
