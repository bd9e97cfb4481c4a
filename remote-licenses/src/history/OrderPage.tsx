import type { Order, OrderState } from '@portal/shared-contracts/orders';
import { licenseLinks } from '@portal/shared-contracts/routes';
import {
  Alert,
  Button,
  LinkButton,
  useCan,
  useFormat,
  useNavigate,
  useParams,
} from '@portal/shared-ui/core';
import { ActionButton, Loaded, Page, useRead, useWrite } from '@portal/shared-ui/page';
import { Printer } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { OrderedRenewals } from '../renewals/OrderedRenewals';
import { useSalesT } from '../sales-locales';
import { useGoToPayment } from '../store/use-go-to-payment';
import { OrderBadge } from './OrderBadge';
import { Receipt } from './Receipt';
import styles from './receipt.module.css';

const ALERT_TYPES = {
  pending: 'warning',
  completed: 'success',
  failed: 'error',
  cancelled: 'info',
  refunded: 'info',
} as const satisfies Record<OrderState, string>;

/** The provider's news can arrive before the websocket is back from the payment page. */
const PENDING_POLL_MS = 2000;

function OrderActions({ order, isRenewal }: { order: Order; isRenewal: boolean }): ReactNode {
  const { id, state, paid_at } = order;
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();
  const goToPayment = useGoToPayment();
  const canBuy = useCan('licenseStore');
  const params = { id };
  const salesT = useSalesT();
  // What is due may have changed since, so a renewal starts again from its page, not from the cart.
  const toRenewals = (
    <LinkButton type="primary" to={licenseLinks.renewals()}>
      {salesT('ordered.open')}
    </LinkButton>
  );

  const pay = async (): Promise<void> =>
    goToPayment(await write('POST /cf/v1/dealer-management/orders/{id}/payment', { params }));

  async function buyAgain(): Promise<void> {
    await write('POST /cf/v1/dealer-management/orders/{id}/cart', { params });
    await navigate(licenseLinks.licenseStore());
  }

  if (paid_at) {
    return (
      <>
        <Button icon={<Printer />} onClick={() => print()}>
          {t('order.print')}
        </Button>
        {isRenewal && toRenewals}
        {state === 'completed' && !isRenewal && (
          <LinkButton type="primary" to={licenseLinks.licenseAssignment()}>
            {t('assign.title')}
          </LinkButton>
        )}
      </>
    );
  }
  const isPending = state === 'pending';
  if (isRenewal && !isPending) return toRenewals;
  return (
    <>
      {isPending && (
        <ActionButton
          action={() => write('POST /cf/v1/dealer-management/orders/{id}/cancel', { params })}
        >
          {t('order.cancel')}
        </ActionButton>
      )}
      {canBuy && (
        <ActionButton key={state} type="primary" action={isPending ? pay : buyAgain}>
          {t(isPending ? 'order.pay' : 'order.again')}
        </ActionButton>
      )}
    </>
  );
}

export default function OrderPage(): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const { id = '' } = useParams();
  const [isPending, setIsPending] = useState(false);
  const options = {
    live: ['licenses'],
    refetchIntervalMs: isPending ? PENDING_POLL_MS : undefined,
  } as const;
  const read = useRead('GET /cf/v1/dealer-management/orders/{id}', { params: { id } }, options);
  const renewals = useRead(
    'GET /cf/v1/dealer-management/orders/{id}/renewals',
    { params: { id } },
    options,
  ).data;
  const isRenewal = !!renewals?.ordered;
  if (isPending !== (read.data?.state === 'pending')) setIsPending(!isPending);

  return (
    <Loaded read={read} isPage>
      {(order) => (
        <div className={styles.printable}>
          <Page
            narrow
            title={t('order.title', { number: order.number })}
            badge={<OrderBadge state={order.state} />}
            back={{ to: licenseLinks.orders(), label: t('history.orders') }}
            actions={<OrderActions order={order} isRenewal={isRenewal} />}
          >
            <Alert showIcon type={ALERT_TYPES[order.state]} title={t(`order.is-${order.state}`)} />
            {order.refund_pending > 0 && (
              <Alert
                showIcon
                type="warning"
                title={t('order.refund-pending', { amount: money(order.refund_pending) })}
              />
            )}
            {isRenewal && <OrderedRenewals order={order} renewals={renewals} />}
            <Receipt order={order} />
          </Page>
        </div>
      )}
    </Loaded>
  );
}
