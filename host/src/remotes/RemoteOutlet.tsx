import { Alert, Button, StatusScreen, useStore } from '@portal/shared-ui/core';
import { CloudOff, TriangleAlert } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useT } from '../locales';
import { useShell } from '../shell';
import type { Shell } from '../shell';
import styles from './RemoteOutlet.module.css';
import { RemoteSlot } from './slot';

/** Give it a `key`: an outlet serves one remote for its whole life. */
export function RemoteOutlet({
  remote,
  isPublic = false,
  onReady,
}: {
  remote: string;
  isPublic?: boolean;
  onReady?: (shell: Shell) => void;
}): ReactNode {
  const t = useT();
  const shell = useShell();
  const [slot] = useState(
    () =>
      new RemoteSlot(shell, remote, {
        isPublic,
        owns(pathname) {
          const siteMap = shell.registry.siteMap.get();
          const area = siteMap.ownerOf(pathname);
          if (area?.remote !== remote || siteMap.redirectFrom(pathname)) return false;
          return area.access === 'public' ? isPublic : !isPublic && shell.host.can(area.access);
        },
      }),
  );
  const open = useCallback(
    (parent: HTMLElement | null) => (parent ? slot.open(parent) : undefined),
    [slot],
  );
  const status = useStore(slot.status);
  useEffect(() => {
    if (status === 'ready') onReady?.(shell);
  }, [status, onReady, shell]);

  // Another of its pages may well work.
  const { pathname } = useLocation();
  useEffect(() => slot.retry(), [slot, pathname]);

  const retry = (
    <Button type="primary" onClick={() => slot.retry()}>
      {t('ui.retry')}
    </Button>
  );
  const hasFailed = status === 'unavailable' || status === 'crashed';
  const page = <div ref={open} className={styles.slot} hidden={hasFailed} />;
  // That form may be in use, so nothing here may move it.
  if (isPublic && shell.prerendered.isShown())
    return (
      <>
        {page}
        {hasFailed && (
          <Alert
            className={styles.overForm}
            type="error"
            title={t('remote.unavailable')}
            action={retry}
          />
        )}
      </>
    );
  return (
    <>
      {page}
      {status === 'loading' && (
        <div role="progressbar" aria-label={t('ui.loading')} className={styles.loading} />
      )}
      {status === 'swap-waiting' && (
        <p role="status" className={styles.waiting}>
          {t('remote.swap-waiting')}
        </p>
      )}
      {status === 'unavailable' && (
        <StatusScreen
          role="alert"
          icon={<CloudOff />}
          title={t('remote.unavailable')}
          description={t('remote.unavailable-hint')}
          action={retry}
        />
      )}
      {status === 'crashed' && (
        <StatusScreen
          role="alert"
          icon={<TriangleAlert />}
          title={t('common.unexpected')}
          action={retry}
        />
      )}
    </>
  );
}
