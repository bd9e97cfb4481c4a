import type { Member } from '@portal/shared-contracts/team';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { nameOf } from './name-of';

export default function SuspendDialog({
  member,
  onClose,
}: {
  member: Member;
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const name = nameOf(member);

  return (
    <FormDialog
      danger
      title={t('users.suspend-title', { name })}
      submitLabel={t('users.suspend')}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/technicians/{id}/suspend', {
          params: { id: member.id },
        })
      }
      onDone={() => toast.success(t('users.suspended', { name }))}
      onClose={onClose}
    >
      <p>{t('users.suspend-text')}</p>
    </FormDialog>
  );
}
