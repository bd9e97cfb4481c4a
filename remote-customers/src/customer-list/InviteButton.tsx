import type { Customer } from '@portal/shared-contracts/customers';
import { onDemand } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const InviteDialog = onDemand(() => import('./InviteDialog'));

/** For the selected customers or, without a selection, for all. */
export function InviteButton({ selected }: { selected?: Customer[] }): ReactNode {
  return (
    <DialogButton dialog={(close) => <InviteDialog selected={selected} onClose={close} />}>
      {useT()(selected ? 'invite.selected' : 'invite.title')}
    </DialogButton>
  );
}
