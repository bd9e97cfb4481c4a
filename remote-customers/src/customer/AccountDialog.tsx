import type { CustomerAccount } from '@portal/shared-contracts/customers';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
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
  return (
    <FormDialog<CustomerAccount>
      title={t('account.edit')}
      width={600}
      submitLabel={t('ui.save')}
      initialValues={customer}
      onClose={onClose}
      onSubmit={(body) =>
        write('PUT /cf/v1/dealer-management/customers/{id}', { params: { id: customer.id }, body })
      }
    >
      <AccountFields isEmailFixed={customer.stage !== 'installing'} />
    </FormDialog>
  );
}
