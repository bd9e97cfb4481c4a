import type { Customer } from '@portal/shared-contracts/customers';
import { onDemand, useCan } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../locales';

const TechniciansDialog = onDemand(() => import('./TechniciansDialog'));

type TechniciansButtonProps = { customers: Customer[] } & Omit<
  ComponentProps<typeof DialogButton>,
  'dialog'
>;

export function TechniciansButton({ customers, ...button }: TechniciansButtonProps): ReactNode {
  const t = useT();
  return (
    useCan('admin') && (
      <DialogButton
        {...button}
        dialog={(close) => <TechniciansDialog customers={customers} onClose={close} />}
      >
        {t('technicians.choose')}
      </DialogButton>
    )
  );
}
