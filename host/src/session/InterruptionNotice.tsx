import { Alert, useStore } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useShell } from '../shell';

export function InterruptionNotice(): ReactNode {
  const t = useT();
  return (
    useStore(useShell().interrupted.paused) && (
      <Alert banner role="status" type="info" title={t('session.interrupted')} />
    )
  );
}
