import type { Member } from '@portal/shared-contracts/team';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { nameOf } from './name-of';
import { useWording } from './wording';

export default function SuspendDialog({
  member,
  onClose,
}: {
  member: Member;
  onClose: () => void;
}): ReactNode {
  const w = useWording();
  const toast = useToast();
  const write = useWrite();
  const name = nameOf(member);

  return (
    <FormDialog
      danger
      title={w('suspend-title', { name })}
      submitLabel={w('suspend')}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/technicians/{id}/suspend', {
          params: { id: member.id },
        })
      }
      onDone={() => toast.success(w('suspended', { name }))}
      onClose={onClose}
    >
      <p>{w('suspend-text')}</p>
    </FormDialog>
  );
}
