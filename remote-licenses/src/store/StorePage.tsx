import { LICENSE_TYPE_LABELS } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { Alert, Button, LinkButton, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import {
  ActionButton,
  Badge,
  Loaded,
  Muted,
  Page,
  Section,
  TwoLines,
  useRead,
} from '@portal/shared-ui/page';
import { Plus } from 'lucide-react';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from '../parts/use-license-name';
import { RedeemButton } from '../redeem/RedeemButton';
import { CartForm } from './CartForm';
import styles from './store.module.css';
import { useCart } from './use-cart';

/** Whoever comes back without paying, or lost the reply, finds the order here. */
function UnpaidOrders(): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const read = useRead(
    'GET /cf/v1/dealer-management/orders',
    { query: { state: 'pending', limit: 3 } },
    { live: ['licenses'] },
  );
  return read.data?.results.map(({ id, number, total }) => (
    <Alert
      key={id}
      type="warning"
      showIcon
      title={t('store.pending', { number, total: money(total) })}
      action={
        <LinkButton size="small" to={licenseLinks.order(id)}>
          {t('store.view-order')}
        </LinkButton>
      }
    />
  ));
}

function Catalogue({ onAdd }: { onAdd: (sku: string) => Promise<unknown> }): ReactNode {
  const t = useT();
  const { money, number } = useFormat();
  const nameOf = useLicenseName();
  const types = useLabels(LICENSE_TYPE_LABELS);

  return (
    <DataList
      operation="GET /cf/v1/dealer-management/products"
      label={t('store.title')}
      searchLabel={t('store.search')}
      defaultSort="sku"
      live={['licenses']}
      filters={[{ kind: 'choice', name: 'type', label: t('license.type'), options: types.options }]}
      columns={[
        {
          title: t('license.name'),
          sort: 'sku',
          render: ({ type, fits_third_party }) => (
            <TwoLines detail={t(fits_third_party ? 'store.any-camera' : 'store.own-cameras')}>
              <strong>{types.of(type)}</strong>
            </TwoLines>
          ),
        },
        {
          title: t('license.term'),
          summary: true,
          noWrap: true,
          render: ({ years }) => t('license.years', { count: years }),
        },
        {
          title: t('store.msrp'),
          numeric: true,
          render: ({ msrp }) => <Muted>{money(msrp)}</Muted>,
        },
        {
          title: t('store.price'),
          main: true,
          sort: 'partner_price',
          numeric: true,
          render: ({ partner_price }) => <strong>{money(partner_price)}</strong>,
        },
        { title: t('store.stock'), numeric: true, render: ({ available }) => number(available) },
        {
          title: t('ui.actions'),
          actions: true,
          render: (product) => (
            <ActionButton
              icon={<Plus />}
              aria-label={t('store.add-named', { name: nameOf(product) })}
              action={() => onAdd(product.sku)}
            >
              {t('store.add')}
            </ActionButton>
          ),
        },
      ]}
      empty={{ title: t('store.empty') }}
    />
  );
}

export default function StorePage(): ReactNode {
  const t = useT();
  const actions = useCart();
  const { money } = useFormat();
  const cartPlace = useRef<HTMLDivElement>(null);
  const { payments, total = 0 } = actions.read.data ?? {};

  return (
    <Page title={t('store.title')} description={t('store.description')} actions={<RedeemButton />}>
      <UnpaidOrders />
      <div className={styles.store}>
        <div>
          <Catalogue onAdd={actions.addOne} />
          {total > 0 && (
            <div className={styles.jump}>
              <Button
                block
                type="primary"
                size="large"
                onClick={() => cartPlace.current?.scrollIntoView()}
              >
                {t('cart.jump', { total: money(total) })}
              </Button>
            </div>
          )}
        </div>
        <div ref={cartPlace} className={styles.cart}>
          <Section
            title={t('cart.title')}
            actions={payments === 'test' && <Badge tone="warn">{t('cart.test')}</Badge>}
          >
            <Loaded read={actions.read}>
              {(cart) => <CartForm cart={cart} actions={actions} />}
            </Loaded>
          </Section>
        </div>
      </div>
    </Page>
  );
}
