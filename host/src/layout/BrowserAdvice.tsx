import { Alert, useStore } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useShell } from '../shell';

export function BrowserAdvice(): ReactNode {
  const t = useT();
  const { preferences } = useShell();
  if (useStore(preferences.choices).adviceClosed) return null;
  return (
    <Alert
      banner
      role="note"
      type="info"
      title={t('layout.browser-advice')}
      closable={{
        'aria-label': t('ui.close'),
        closeIcon: true,
        onClose: () => preferences.choose({ adviceClosed: true }),
      }}
    />
  );
}
