import type { Store } from '@portal/shared-contracts/host';
import { Alert, useStore } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { fromEvent, merge } from 'rxjs';
import { useT } from '../locales';

const isOnline: Store<boolean> = {
  get: () => navigator.onLine,
  subscribe(onChange) {
    const changes = merge(fromEvent(window, 'online'), fromEvent(window, 'offline'));
    const subscription = changes.subscribe(() => onChange());
    return () => subscription.unsubscribe();
  },
};

export function OfflineBanner(): ReactNode {
  const t = useT();
  return (
    !useStore(isOnline) && <Alert banner role="status" type="warning" title={t('layout.offline')} />
  );
}
