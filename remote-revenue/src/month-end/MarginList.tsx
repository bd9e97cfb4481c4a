import { revenueLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { SubscribedCameras, UndersubscribedBadge } from '../subscriptions/SubscribedCameras';
import styles from './MarginList.module.css';
import { useWording } from './wording';

export function MarginList({ month }: { month: string | undefined }): ReactNode {
  const t = useT();
  const say = useWording();
  const { money, number } = useFormat();

  return (
    <DataList
      operation="GET /cf/v1/dealer-management/margins"
      label={say('title')}
      searchLabel={say('search')}
      fixedQuery={{ month }}
      defaultSort="-dealer_net"
      live={['revenue', 'licenses']}
      filters={[
        {
          kind: 'choice',
          name: 'flag',
          label: t('column.flag'),
          options: [
            { value: 'undersubscribed', label: t('subscription.undersubscribed') },
            { value: 'loss', label: say('loss') },
          ],
        },
      ]}
      columns={[
        {
          title: t('column.customer'),
          sort: 'name',
          truncate: true,
          width: 150,
          render: (row) => (
            <Link to={revenueLinks.paymentHistory({ month: row.month, customerId: row.id })}>
              <strong>{row.name}</strong>
            </Link>
          ),
        },
        {
          title: say('cameras'),
          numeric: true,
          noWrap: true,
          summary: (row) => row.is_undersubscribed && <UndersubscribedBadge />,
          render: (row) =>
            row.subscribed_cameras !== null && (
              <SubscribedCameras count={row.subscribed_cameras} check={row} />
            ),
        },
        {
          title: say('licenses'),
          numeric: true,
          render: ({ licenses, unpriced_licenses: count }) => (
            <TwoLines detail={count > 0 && t('licenses.unpriced', { count })}>
              {number(licenses)}
            </TwoLines>
          ),
        },
        {
          title: t('amount.dealer_net'),
          summary: true,
          sort: 'dealer_net',
          numeric: true,
          render: (row) => money(row.dealer_net),
        },
        {
          title: say('cost'),
          sort: 'license_cost',
          numeric: true,
          render: (row) => money(row.license_cost),
        },
        {
          title: say('margin'),
          sort: 'margin',
          main: true,
          numeric: true,
          noWrap: true,
          render: ({ margin }) => (
            <strong className={margin < 0 ? styles.loss : undefined}>{money(margin)}</strong>
          ),
        },
      ]}
      empty={{ title: say('empty'), description: say('empty-hint') }}
    />
  );
}
