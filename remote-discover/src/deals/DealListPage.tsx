import { DEAL_STATE_LABELS, OPEN_DEAL_STATES } from '@portal/shared-contracts/discover';
import type { DealState } from '@portal/shared-contracts/discover';
import { discoverLinks } from '@portal/shared-contracts/routes';
import { onDemand, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, ContactLinks, DialogButton, Page, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { RegisterDealButton } from './RegisterDealButton';

const CloseDealDialog = onDemand(() => import('./CloseDealDialog'));

const TONES: Record<DealState, Tone> = {
  submitted: 'warn',
  approved: 'info',
  rejected: 'bad',
  won: 'good',
  lost: 'neutral',
};

export default function DealListPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const states = useLabels(DEAL_STATE_LABELS);

  return (
    <Page
      title={t('deals.title')}
      description={t('deals.description')}
      back={{ to: discoverLinks.discover(), label: t('discover.title') }}
      actions={<RegisterDealButton type="primary" />}
    >
      <DataList
        operation="GET /cf/v1/dealer-management/deals"
        label={t('deals.title')}
        searchLabel={t('deals.search')}
        defaultSort="-created_at"
        live={['licenses']}
        filters={[
          { kind: 'choice', name: 'state', label: t('discover.status'), options: states.options },
        ]}
        columns={[
          {
            title: t('deal.company'),
            sort: 'company',
            render: ({ company, note }) => (
              <TwoLines detail={note}>
                <strong>{company}</strong>
              </TwoLines>
            ),
          },
          {
            title: t('deal.contact'),
            render: ({ contact_name, email }) => (
              <TwoLines detail={<ContactLinks email={email} />}>{contact_name}</TwoLines>
            ),
          },
          {
            title: t('deal.cameras'),
            summary: true,
            sort: 'cameras',
            numeric: true,
            render: ({ cameras }) => format.number(cameras),
          },
          {
            title: t('deal.expected-close'),
            sort: 'expected_close',
            noWrap: true,
            render: ({ expected_close }) => format.day(expected_close),
          },
          {
            title: t('deal.registered-on'),
            sort: 'created_at',
            noWrap: true,
            render: (deal) => (
              <TwoLines detail={deal.registered_by}>{format.date(deal.created_at)}</TwoLines>
            ),
          },
          {
            title: t('discover.status'),
            main: true,
            render: ({ state, reason, is_duplicate }) => (
              <TwoLines detail={reason ?? (is_duplicate && t('deal.duplicate'))}>
                <Badge tone={TONES[state]}>{states.of(state)}</Badge>
              </TwoLines>
            ),
          },
          {
            title: t('ui.actions'),
            actions: true,
            render: (deal) =>
              OPEN_DEAL_STATES.includes(deal.state) && (
                <DialogButton
                  type="link"
                  size="small"
                  dialog={(close) => <CloseDealDialog deal={deal} onClose={close} />}
                >
                  {t('deal.close')}
                </DialogButton>
              ),
          },
        ]}
        empty={{ icon: <BadgeCheck />, title: t('deals.empty') }}
      />
    </Page>
  );
}
