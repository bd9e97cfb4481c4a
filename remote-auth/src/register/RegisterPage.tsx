import { readInvitationLink } from '@portal/shared-contracts/signup';
import { useSearchParams } from '@portal/shared-ui/core';
import { lazy } from 'react';
import type { ReactNode } from 'react';
import { Invitation } from './Invitation';

// Its selects would double what an invited user has to load.
const Application = lazy(() => import('./Application'));

export default function RegisterPage(): ReactNode {
  const [parameters] = useSearchParams();
  const link = readInvitationLink(parameters);
  return link ? <Invitation key={link.token} link={link} /> : <Application />;
}
