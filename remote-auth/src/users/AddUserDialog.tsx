import type { Role } from '@portal/shared-contracts/access';
import type { InputOf } from '@portal/shared-contracts/api';
import type { Member } from '@portal/shared-contracts/team';
import { useLanguage, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { LanguageField } from '../fields/LocaleFields';
import { EmailField, NameFields } from '../fields/PersonFields';
import { RoleFields } from './RoleFields';
import { useWording } from './wording';

const ADD = 'POST /cf/v1/dealer-management/technicians';

export default function AddUserDialog({
  role,
  onClose,
}: {
  role: Role;
  onClose: () => void;
}): ReactNode {
  const w = useWording();
  const toast = useToast();
  const write = useWrite();

  return (
    <FormDialog<InputOf<typeof ADD>['body'], Member>
      title={w(role === 'dealer_technician' ? 'add' : 'add-other')}
      submitLabel={w('invite')}
      initialValues={{ role, lang: useLanguage() }}
      onSubmit={(body) => write(ADD, { body })}
      onDone={({ email }) => toast.success(w('invited', { email }))}
      onClose={onClose}
    >
      <NameFields />
      <EmailField />
      <RoleFields />
      <LanguageField label={w('mail-language')} />
    </FormDialog>
  );
}
