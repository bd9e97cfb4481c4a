import { canSuspend } from '@portal/shared-contracts/team';
import type { Member } from '@portal/shared-contracts/team';
import { Button, onDemand, useToast } from '@portal/shared-ui/core';
import { ActionButton, DialogButton, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { nameOf } from './name-of';
import styles from './users.module.css';
import { useWording } from './wording';

const AccessDialog = onDemand(() => import('./AccessDialog'));
const SuspendDialog = onDemand(() => import('./SuspendDialog'));

export function MemberActions({ member }: { member: Member }): ReactNode {
  const w = useWording();
  const write = useWrite();
  const toast = useToast();
  const [isSuspending, setIsSuspending] = useState(false);
  const { id, email, status } = member;
  const params = { id };

  async function resume(): Promise<void> {
    const resumed = await write('POST /cf/v1/dealer-management/technicians/{id}/resume', {
      params,
    });
    const message = resumed.status === 'invited' ? 'resumed-invitee' : 'resumed';
    toast.success(w(message, { name: nameOf(member), email }));
  }

  return (
    <div className={styles.actions}>
      {status === 'invited' && (
        <ActionButton
          type="link"
          size="small"
          action={() =>
            write('POST /cf/v1/dealer-management/technicians/{id}/resend_invitation', { params })
          }
          success={w('invited', { email })}
        >
          {w('resend')}
        </ActionButton>
      )}
      {status === 'suspended' && (
        <ActionButton type="link" size="small" action={resume}>
          {w('resume')}
        </ActionButton>
      )}
      <DialogButton
        type="link"
        size="small"
        dialog={(close) => <AccessDialog member={member} onClose={close} />}
      >
        {w('manage')}
      </DialogButton>
      {canSuspend(status) && !member.is_last_admin && (
        <Button danger type="link" size="small" onClick={() => setIsSuspending(true)}>
          {w('suspend')}
        </Button>
      )}
      {isSuspending && <SuspendDialog member={member} onClose={() => setIsSuspending(false)} />}
    </div>
  );
}
