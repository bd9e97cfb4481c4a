import { canSuspend } from '@portal/shared-contracts/team';
import type { Member } from '@portal/shared-contracts/team';
import { Button, onDemand, useToast } from '@portal/shared-ui/core';
import { ActionButton, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { nameOf } from './name-of';

const SuspendDialog = onDemand(() => import('./SuspendDialog'));

export function MemberActions({ member }: { member: Member }): ReactNode {
  const t = useT();
  const write = useWrite();
  const toast = useToast();
  const [isSuspending, setIsSuspending] = useState(false);
  const { id, email, status } = member;
  const params = { id };

  async function resume(): Promise<void> {
    const resumed = await write('POST /cf/v1/dealer-management/technicians/{id}/resume', {
      params,
    });
    const message = resumed.status === 'invited' ? 'users.resumed-invitee' : 'users.resumed';
    toast.success(t(message, { name: nameOf(member), email }));
  }

  return (
    <>
      {status === 'invited' && (
        <ActionButton
          type="link"
          size="small"
          action={() =>
            write('POST /cf/v1/dealer-management/technicians/{id}/resend_invitation', { params })
          }
          success={t('users.invited', { email })}
        >
          {t('users.resend')}
        </ActionButton>
      )}
      {status === 'suspended' && (
        <ActionButton type="link" size="small" action={resume}>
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
