import { workLinks } from '@portal/shared-contracts/routes';
import type { WorkOrderDetail } from '@portal/shared-contracts/work-orders';
import { Button, onDemand, useHost, useLanguage, useParams } from '@portal/shared-ui/core';
import { DialogButton, Gated, Loaded, useRead } from '@portal/shared-ui/page';
import { Download, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { JobScreen } from '../job/JobScreen';
import { useT } from './locales';

const EditWorkDialog = onDemand(() => import('./EditWorkDialog'));
const CancelWorkDialog = onDemand(() => import('./CancelWorkDialog'));

function Actions({ order }: { order: WorkOrderDetail }): ReactNode {
  const t = useT();
  const { api } = useHost();
  const lang = useLanguage();
  const report = api.url('GET /cf/v1/dealer-management/work_orders/{id}/report', {
    params: { id: order.id },
    query: { lang },
  });
  const isFinished = order.closed_at !== null;

  // The buttons stay mounted, so that a dialog keeps what was typed if the work order ends meanwhile.
  return (
    <>
      {order.state === 'done' && (
        <Button icon={<Download />} href={report} download>
          {t('work.report')}
        </Button>
      )}
      <Gated gate="editWorkOrders">
        <DialogButton
          icon={<Pencil />}
          disabled={isFinished}
          dialog={(close) => <EditWorkDialog order={order} onClose={close} />}
        >
          {t('work.edit')}
        </DialogButton>
        <DialogButton
          danger
          disabled={isFinished}
          dialog={(close) => <CancelWorkDialog order={order} onClose={close} />}
        >
          {t('work.cancel')}
        </DialogButton>
      </Gated>
    </>
  );
}

export default function WorkOrderPage(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/work_orders/{id}',
    { params: { id } },
    { live: ['work', 'devices', 'alerts', 'customers'] },
  );
  return (
    <Loaded read={read} isPage>
      {(order) => (
        <JobScreen
          order={order}
          back={{ to: workLinks.workOrders(), label: t('work.title') }}
          actions={<Actions order={order} />}
        />
      )}
    </Loaded>
  );
}
