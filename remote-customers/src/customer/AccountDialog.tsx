import type { CustomerAccount } from '@portal/shared-contracts/customers';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useEdit, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AccountFields } from './AccountFields';
import type { CustomerProps } from './LoadedCustomer';

export default function AccountDialog({
  customer,
  onClose,
}: CustomerProps & { onClose: () => void }): ReactNode {
  const t = useT();
  const write = useWrite();
  const edit = useEdit(customer);
  return (
    <FormDialog<CustomerAccount>
      title={t('account.edit')}
      width={600}
      submitLabel={t('ui.save')}
      initialValues={edit.initialValues}
      onClose={onClose}
      onSubmit={(body) =>
        edit.save(body, (original) =>
          write('PUT /cf/v1/dealer-management/customers/{id}', {
            params: { id: customer.id },
            body: { ...body, original },
          }),
        )
      }
    >
      <AccountFields isEmailFixed={customer.stage !== 'installing'} />
    </FormDialog>
  );
}
