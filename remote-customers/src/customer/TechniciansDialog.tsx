import type { Customer } from '@portal/shared-contracts/customers';
import { MAX_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox } from '@portal/shared-ui/form';
import { Loaded, Muted, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface TechniciansDialogProps {
  customers: Customer[];
  onClose: () => void;
}

/** Only the boxes that are changed are sent. One that is half ticked looks after some of the customers. */
export default function TechniciansDialog({
  customers,
  onClose,
}: TechniciansDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const team = useRead('GET /cf/v1/dealer-management/technicians', {
    query: { role: 'dealer_technician', limit: MAX_PAGE_SIZE },
  });
  const [changes, setChanges] = useState<Record<string, boolean>>({});
  const changedTo = (isOn: boolean): string[] =>
    Object.keys(changes).filter((id) => changes[id] === isOn);
  const countOf = (technicianId: string): number =>
    customers.filter(({ technicians }) => technicians.some(({ id }) => id === technicianId)).length;

  return (
    <FormDialog
      title={t('technicians.title', { count: customers.length, name: customers[0]?.name ?? '' })}
      submitLabel={t('ui.save')}
      submitDisabled={Object.keys(changes).length === 0}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/customer_technicians', {
          body: {
            customer_ids: customers.map(({ id }) => id),
            add_technician_ids: changedTo(true),
            remove_technician_ids: changedTo(false),
          },
        })
      }
      onDone={() => toast.success(t('common.success'))}
    >
      <Loaded read={team}>
        {({ results }) => (
          <Stack>
            <Muted>{t(results.length > 0 ? 'technicians.hint' : 'technicians.none')}</Muted>
            {results.map(({ id, first_name, last_name, all_customers }) => (
              <Checkbox
                key={id}
                disabled={all_customers}
                checked={changes[id] ?? countOf(id) === customers.length}
                indeterminate={
                  !(id in changes) && countOf(id) > 0 && countOf(id) < customers.length
                }
                onChange={({ target }) => setChanges({ ...changes, [id]: target.checked })}
              >
                {first_name} {last_name} {all_customers && t('technicians.all-customers')}
              </Checkbox>
            ))}
          </Stack>
        )}
      </Loaded>
    </FormDialog>
  );
}
