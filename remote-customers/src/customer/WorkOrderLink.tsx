import { workLinks } from '@portal/shared-contracts/routes';
import { LinkButton } from '@portal/shared-ui/core';
import { Gated } from '@portal/shared-ui/page';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function WorkOrderLink(about: { siteId: string; deviceId?: string }): ReactNode {
  return (
    <Gated gate="editWorkOrders">
      <LinkButton icon={<Wrench />} to={workLinks.newWorkOrder(about)}>
        {useT()('site.work-order')}
      </LinkButton>
    </Gated>
  );
}
