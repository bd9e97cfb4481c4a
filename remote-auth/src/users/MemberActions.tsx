import { canSuspend } from '@portal/shared-contracts/team';
import type { Member } from '@portal/shared-contracts/team';
import { Button, onDemand } from '@portal/shared-ui/core';
import { ActionButton, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { nameOf } from './name-of';

const SuspendDialog = onDemand(() => import('./SuspendDialog'));

export function MemberActions({ member }: { member: Member }): ReactNode {
  const t = useT();
  const write = useWrite();
  const [isSuspending, setIsSuspending] = useState(false);
  const { id, email, status } = member;
  const params = { id };
  const resend = () =>
    write('POST /cf/v1/dealer-management/technicians/{id}/resend_invitation', { params });
  const resume = () => write('POST /cf/v1/dealer-management/technicians/{id}/resume', { params });

  return (
    <>
      {status === 'invited' && (
        <ActionButton
          type="link"
          size="small"
          action={resend}
          success={t('users.invited', { email })}
        >
          {t('users.resend')}
        </ActionButton>
      )}
      {status === 'suspended' && (
        <ActionButton
          type="link"
          size="small"
          action={resume}
          success={t('users.resumed', { name: nameOf(member) })}
        >
          {t('users.resume')}
        </ActionButton>
      )}
      {canSuspend(status) && (
        <Button danger type="link" size="small" onClick={() => setIsSuspending(true)}>
          {t('users.suspend')}
        </Button>
      )}
      {isSuspending && <SuspendDialog member={member} onClose={() => setIsSuspending(false)} />}
    </>
  );
}
