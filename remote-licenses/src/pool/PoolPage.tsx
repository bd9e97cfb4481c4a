import { LICENSE_TYPE_LABELS } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { LinkButton, useCan, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Gated, Page, TwoLines } from '@portal/shared-ui/page';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { RenewButton } from '../assignment/RenewButton';
import { useT } from '../locales';
import { RedeemButton } from '../redeem/RedeemButton';
import { ExpiryFigures } from './ExpiryFigures';

export function PoolPage(): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const types = useLabels(LICENSE_TYPE_LABELS);
  const isBuyer = useCan('purchases');
  const canBuy = useCan('licenseStore');

  return (
    <Page
      title={t('pool.title')}
      description={t('pool.description')}
      actions={
        <>
          {isBuyer && <RedeemButton />}
          <Gated gate="assignLicenses">
            <RenewButton />
          </Gated>
          {canBuy && (
            <LinkButton type="primary" to={licenseLinks.licenseStore()}>
              {t('pool.buy')}
            </LinkButton>
          )}
        </>
      }
    >
      <ExpiryFigures />
      <DataList
        operation="GET /cf/v1/dealer-management/license_pool"
        label={t('pool.title')}
        searchLabel={t('pool.search')}
        defaultSort="sku"
        live={['licenses']}
        filters={[
          { kind: 'choice', name: 'type', label: t('license.type'), options: types.options },
        ]}
        columns={[
          {
            title: t('license.name'),
            sort: 'sku',
            render: ({ type, sku }) => (
              <TwoLines detail={sku}>
                <strong>{types.of(type)}</strong>
              </TwoLines>
            ),
          },
          {
            title: t('license.term'),
            summary: true,
            sort: 'years',
            render: ({ years }) => t('license.years', { count: years }),
          },
          {
            title: t('pool.available'),
            main: true,
            sort: 'available',
            numeric: true,
            render: (entry) => <strong>{number(entry.available)}</strong>,
          },
          {
            title: t('pool.assigned'),
            summary: true,
            sort: 'assigned',
            numeric: true,
            render: (entry) => number(entry.assigned),
          },
          { title: t('pool.expired'), numeric: true, render: (entry) => number(entry.expired) },
          { title: t('pool.void'), numeric: true, render: (entry) => number(entry.void) },
          { title: t('pool.acquired'), numeric: true, render: (entry) => number(entry.acquired) },
        ]}
        empty={{ icon: <KeyRound />, title: t('pool.empty'), description: t('pool.empty-hint') }}
      />
    </Page>
  );
}
