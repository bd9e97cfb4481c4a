import { Checkbox } from '@portal/shared-ui/form';
import { useErrorMessage, useToast } from '@portal/shared-ui/core';
import { Gated, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function MonthlySwitch({ customerId }: { customerId: string }): ReactNode {
  const t = useT();
  const write = useWrite();
  const toast = useToast();
  const messageOf = useErrorMessage();
  const { data: customer } = useRead(
    'GET /cf/v1/dealer-management/customers/{id}',
    { params: { id: customerId } },
    { live: ['customers'] },
  );
  if (!customer) return null;

  const choose = (enabled: boolean): void =>
    void write('POST /cf/v1/dealer-management/report_recipients', {
      body: { customer_ids: [customerId], enabled },
    }).catch((error: unknown) => error && toast.error(messageOf(error)));
  return (
    <Gated gate="handleAlerts">
      <Checkbox checked={customer.monthly_report} onChange={({ target }) => choose(target.checked)}>
        {t('report.monthly', { email: customer.email })}
      </Checkbox>
    </Gated>
  );
}
