import { onDemand, useCan } from '@portal/shared-ui/core';
import { DialogButton, EmptyState, Loaded, Section, useRead } from '@portal/shared-ui/page';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { CalendarClock, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AlertsPage } from '../parts/AlertsPage';
import { RotaCard } from './RotaCard';

const RotaDialog = onDemand(() => import('./RotaDialog'));

export default function RotasPage(): ReactNode {
  const t = useT();
  const canEdit = useCan('alertRules');
  // Duty changes by the clock, which nothing announces.
  const read = useRead(
    'GET /cf/v1/dealer-management/rotas',
    {},
    { live: ['alerts', 'account'], refetchIntervalMs: MINUTE_MS },
  );

  return (
    <AlertsPage
      description={t('rota.description')}
      actions={
        canEdit && (
          <DialogButton
            type="primary"
            icon={<Plus />}
            dialog={(close) => <RotaDialog onClose={close} />}
          >
            {t('rota.add')}
          </DialogButton>
        )
      }
    >
      <Loaded read={read}>
        {({ results: rotas }) =>
          rotas.length > 0 ? (
            rotas.map((rota) => <RotaCard key={rota.id} rota={rota} canEdit={canEdit} />)
          ) : (
            <Section>
              <EmptyState
                icon={<CalendarClock />}
                title={t('rota.empty')}
                description={t('rota.empty-hint')}
              />
            </Section>
          )
        }
      </Loaded>
    </AlertsPage>
  );
}
