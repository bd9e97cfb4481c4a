import { useFormat } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, Page, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export function PlansPage(): ReactNode {
  const t = useT();
  const { money, percent } = useFormat();

  return (
    <Page title={t('plans.title')} description={t('plans.description')}>
      <DataList
        operation="GET /cf/v1/dealer-management/plans"
        label={t('plans.title')}
        searchLabel={t('plans.search')}
        defaultSort="price"
        columns={[
          {
            title: t('plan.name'),
            sort: 'name',
            render: (plan) => (
              <TwoLines detail={plan.description}>
                <strong>{plan.name}</strong>{' '}
                {plan.is_default && <Badge tone="info">{t('plan.default')}</Badge>}
              </TwoLines>
            ),
          },
          {
            title: t('plan.price'),
            sort: 'price',
            numeric: true,
            render: (plan) => money(plan.price),
          },
          {
            title: t('plan.platform'),
            numeric: true,
            render: (plan) =>
              `${money(plan.price - plan.dealer_net)} (${percent(plan.platform_rate_bps / 10_000)})`,
          },
          {
            title: t('plan.earnings'),
            numeric: true,
            render: (plan) => <strong>{money(plan.dealer_net)}</strong>,
          },
        ]}
        empty={{ title: t('plans.empty'), description: t('plans.empty-hint') }}
      />
    </Page>
  );
}
