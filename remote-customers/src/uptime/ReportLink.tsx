import type { Customer } from '@portal/shared-contracts/customers';
import { alertLinks } from '@portal/shared-contracts/routes';
import { LinkButton, useCan } from '@portal/shared-ui/core';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './locales';

export function ReportLink({ customer }: { customer: Pick<Customer, 'id' | 'access'> }): ReactNode {
  const t = useT();
  if (!useCan('deviceHealth') || customer.access === 'restricted') return null;
  return (
    <LinkButton icon={<FileText />} to={alertLinks.healthReport({ customerId: customer.id })}>
      {t('uptime.report')}
    </LinkButton>
  );
}
