import { Button, ErrorBoundary, StatusScreen, useHost } from '@portal/shared-ui/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { LeaveGuard } from './routing/LeaveGuard';
import { Screen } from './routing/Screen';
import { Toasts } from './toasts/Toasts';
import { VersionDialog } from './version/VersionDialog';

function Crashed(): ReactNode {
  const t = useT();
  const reload = (
    <Button type="primary" onClick={() => location.reload()}>
      {t('ui.retry')}
    </Button>
  );
  return (
    <StatusScreen
      role="alert"
      icon={<TriangleAlert />}
      title={t('common.unexpected')}
      action={reload}
    />
  );
}

export function App(): ReactNode {
  const { report } = useHost();
  return (
    <ErrorBoundary onError={(error) => report(error, 'ErrorBoundary')} fallback={<Crashed />}>
      <Screen />
      <LeaveGuard />
      <VersionDialog />
      <Toasts />
    </ErrorBoundary>
  );
}
