import { shellLinks } from '@portal/shared-contracts/routes';
import { LinkButton, NotFound } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useT } from '../locales';

/** The description comes in the history state, where a link from elsewhere can't put words. */
export function NotFoundPage(): ReactNode {
  const t = useT();
  const location = useLocation();
  const { description } = (location.state ?? {}) as { description?: string };
  const signIn = (
    <LinkButton type="primary" to={shellLinks.login(`/${location.search}${location.hash}`)}>
      {t('not-found.sign-in')}
    </LinkButton>
  );
  return (
    <main>
      <NotFound description={description} action={signIn} />
    </main>
  );
}
