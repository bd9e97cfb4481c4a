import type { InputOf } from '@portal/shared-contracts/api';
import type { Member } from '@portal/shared-contracts/team';
import { useAccount, useToast } from '@portal/shared-ui/core';
import { Dialog, FormDialog } from '@portal/shared-ui/dialog';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { DialogButton, Muted, Row, Stack, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { SessionList } from '../security/SessionList';
import { nameOf } from './name-of';
import { RoleFields } from './RoleFields';
import { useWording } from './wording';

const CHANGE_ROLE = 'PUT /cf/v1/dealer-management/technicians/{id}/role';

export default function AccessDialog({
  member,
  onClose,
}: {
  member: Member;
  onClose: () => void;
}): ReactNode {
  const w = useWording();
  const write = useWrite();
  const toast = useToast();
  const isOwn = useAccount()?.profile.id === member.id;
  const name = nameOf(member);
  const params = { id: member.id };

  const resetDialog = (close: () => void): ReactNode => (
    <FormDialog
      danger
      title={w('reset')}
      submitLabel={w('reset')}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/technicians/{id}/reset_sign_in', { params })
      }
      onDone={() => toast.success(w('reset-done', { name }))}
      onClose={close}
    >
      <p>{w('reset-text')}</p>
    </FormDialog>
  );

  return (
    <Dialog title={w('manage-title', { name })} onClose={onClose}>
      <Stack>
        {member.is_last_admin ? (
          <Muted>{w('last-admin')}</Muted>
        ) : (
          <Form<InputOf<typeof CHANGE_ROLE>['body'], Member>
            initialValues={{ role: member.role }}
            onSubmit={(body) => write(CHANGE_ROLE, { params, body })}
            onDone={({ role }) => {
              if (role !== member.role) toast.success(w('role-changed', { name }));
              onClose();
            }}
          >
            <RoleFields current={member.role} />
            <Row>
              <SubmitButton>{w('change-role')}</SubmitButton>
            </Row>
          </Form>
        )}
        <h3>{w('sessions')}</h3>
        <SessionList userId={member.id} />
        {!isOwn && (
          <Row>
            <DialogButton danger dialog={resetDialog}>
              {w('reset')}
            </DialogButton>
          </Row>
        )}
      </Stack>
    </Dialog>
  );
}
