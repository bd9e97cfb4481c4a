import { canonicalPath, shellLinks } from '@portal/shared-contracts/routes';
import {
  Button,
  NoPermission,
  NotFound,
  StatusScreen,
  useErrorMessage,
  useStore,
} from '@portal/shared-ui/core';
import { CloudOff } from 'lucide-react';
import { lazy } from 'react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { loadLayout } from '../layout/load-layout';
import { useT } from '../locales';
import { RemoteOutlet } from '../remotes/RemoteOutlet';
import { InterruptionNotice } from '../session/InterruptionNotice';
import { viewerOf } from '../session/session';
import { useShell, useSiteMap } from '../shell';
import { NotFoundPage } from './NotFoundPage';

// With no Suspense boundary above it, the sign-in page stays on screen until this has arrived.
const MainLayout = lazy(loadLayout);

function AccountUnavailable({ error }: { error: unknown }): ReactNode {
  const t = useT();
  const { session } = useShell();
  const retry = (
    <Button type="primary" onClick={() => session.restore()}>
      {t('ui.retry')}
    </Button>
  );
  return (
    <StatusScreen
      role="alert"
      icon={<CloudOff />}
      title={t('ui.load-failed')}
      description={useErrorMessage()(error)}
      action={retry}
    />
  );
}

/** Decides, from the address and the session, what is on screen. */
export function Screen(): ReactNode {
  const { pathname, search, hash } = useLocation();
  const session = useStore(useShell().session.state);
  const siteMap = useSiteMap();
  const area = siteMap.ownerOf(pathname);
  const redirect = siteMap.redirectFrom(pathname);
  const forward = redirect && <Navigate replace to={redirect + search + hash} />;

  if (canonicalPath(pathname) === shellLinks.notFound()) return <NotFoundPage />;
  if (area?.access === 'public')
    return (
      <>
        <InterruptionNotice />
        <RemoteOutlet key={area.remote} remote={area.remote} isPublic />
      </>
    );

  switch (session.status) {
    case 'loading':
      return null;
    case 'failed':
      return <AccountUnavailable error={session.error} />;
    case 'anonymous':
      return (
        forward ?? (
          <Navigate
            replace
            to={shellLinks.login(session.signedOut ? undefined : pathname + search + hash)}
          />
        )
      );
    case 'ready': {
      const page = area ? <RemoteOutlet key={area.remote} remote={area.remote} /> : <NotFound />;
      return (
        <MainLayout account={session.account}>
          {siteMap.canOpen(pathname, viewerOf(session.account)) ? (
            (forward ?? page)
          ) : (
            <NoPermission />
          )}
        </MainLayout>
      );
    }
  }
}
