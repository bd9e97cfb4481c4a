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
import { lazy, useLayoutEffect } from 'react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { loadLayout } from '../layout/load-layout';
import { loadScreenAfterSignIn } from '../load-ahead';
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
  const shell = useShell();
  const session = useStore(shell.session.state);
  const siteMap = useSiteMap();
  const area = siteMap.ownerOf(pathname);
  const redirect = siteMap.redirectFrom(pathname);
  const forward = redirect && <Navigate replace to={redirect + search + hash} />;

  const isNotFound = canonicalPath(pathname) === shellLinks.notFound();
  // The web server has only a cookie and the address to go by, so it may have sent the form in vain.
  const needsNoForm = isNotFound || session.status === 'ready';
  useLayoutEffect(() => {
    if (needsNoForm) shell.prerendered.remove();
  }, [needsNoForm, shell]);

  if (isNotFound) return <NotFoundPage />;
  if (area?.access === 'public')
    return (
      <>
        <InterruptionNotice />
        <RemoteOutlet
          key={area.remote}
          remote={area.remote}
          isPublic
          onReady={area.path === shellLinks.login() ? loadScreenAfterSignIn : undefined}
        />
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
