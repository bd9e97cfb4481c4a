import type { Customer } from '@portal/shared-contracts/customers';
import { useCan } from '@portal/shared-ui/core';
import { ActionButton, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { TechniciansButton } from '../customer/TechniciansButton';
import { useT } from '../locales';
import { InviteButton } from './InviteButton';

export function BulkActions({ selected }: { selected: Customer[] }): ReactNode {
  const t = useT();
  const write = useWrite();
  const enabled = !selected.every(({ monthly_report }) => monthly_report);
  const body = { customer_ids: selected.map(({ id }) => id), enabled };

  return (
    <>
      <InviteButton selected={selected} />
      <TechniciansButton customers={selected} />
      {useCan('handleAlerts') && (
        <ActionButton
          action={() => write('POST /cf/v1/dealer-management/report_recipients', { body })}
          success={t(enabled ? 'reports.started' : 'reports.stopped')}
        >
          {t(enabled ? 'reports.start' : 'reports.stop')}
        </ActionButton>
      )}
    </>
  );
}
