import { workLinks } from '@portal/shared-contracts/routes';
import { onDemand } from '@portal/shared-ui/core';
import { DialogButton, Gated, Page, TabLinks } from '@portal/shared-ui/page';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './locales';

const NewWorkOrderDialog = onDemand(() => import('./NewWorkOrderDialog'));

/** The heading and tabs that the list and the board share. */
export function WorkPages({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <Page
      title={t('work.title')}
      description={t('work.description')}
      actions={
        <Gated gate="editWorkOrders">
          <DialogButton
            type="primary"
            icon={<Plus />}
            dialog={(close) => <NewWorkOrderDialog onClose={close} />}
          >
            {t('work.new')}
          </DialogButton>
        </Gated>
      }
    >
      <TabLinks
        label={t('work.title')}
        tabs={[
          { to: workLinks.workOrders(), label: t('work.tab.list') },
          { to: workLinks.workBoard(), label: t('work.tab.board') },
        ]}
      />
      {children}
    </Page>
  );
}
