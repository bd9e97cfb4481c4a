import type { Cart, Order } from '@portal/shared-contracts/orders';
import {
  MAX_NOTE_LENGTH,
  MAX_REFERENCE_NUMBER_LENGTH,
  orderTotalProblem,
} from '@portal/shared-contracts/rules';
import { Alert, useFormat } from '@portal/shared-ui/core';
import { Field, Form, Input, SubmitButton, useForm } from '@portal/shared-ui/form';
import { EmptyState, Muted, Stack, TwoLines } from '@portal/shared-ui/page';
import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { CartLine, CHECKOUT_FORM } from './CartLine';
import styles from './store.module.css';
import type { CartActions, Remarks } from './use-cart';
import { useGoToPayment } from './use-go-to-payment';
import { useRemarks } from './use-remarks';

interface CartProps {
  cart: Cart;
  actions: CartActions;
}

function Checkout({ cart, actions }: CartProps): ReactNode {
  const t = useT();
  const goToPayment = useGoToPayment();
  const [form] = useForm<Remarks>();
  const remarks = useRemarks(form, cart, actions);
  const problem = cart.payments === 'off' ? 'cart.payments-off' : orderTotalProblem(cart.total);

  async function checkOut(values: Remarks): Promise<Order> {
    await remarks.save();
    return actions.checkOut(values);
  }

  return (
    <Form
      id={CHECKOUT_FORM}
      form={form}
      guarded={false}
      initialValues={cart}
      onValuesChange={remarks.noteEdit}
      onSubmit={checkOut}
      onDone={goToPayment}
    >
      <Field
        name="reference_number"
        label={t('license.optional', { label: t('order.reference') })}
        rules={[{ max: MAX_REFERENCE_NUMBER_LENGTH }]}
      >
        <Input autoComplete="off" onBlur={() => void remarks.save()} />
      </Field>
      <Field
        name="note"
        label={t('license.optional', { label: t('license.note') })}
        rules={[{ max: MAX_NOTE_LENGTH }]}
      >
        <Input.TextArea rows={2} onBlur={() => void remarks.save()} />
      </Field>
      <Stack>
        {problem && <Alert type="error" showIcon title={t(problem)} />}
        {cart.requests > 0 && (
          <Alert type="info" showIcon title={t('cart.requests', { count: cart.requests })} />
        )}
        {cart.unmet_requests > 0 && (
          <Alert
            type="warning"
            showIcon
            title={t('cart.unmet-requests', { count: cart.unmet_requests })}
          />
        )}
        <SubmitButton
          block
          size="large"
          disabled={!!problem || cart.items.some((item) => !item.on_sale)}
        >
          {t('cart.checkout')}
        </SubmitButton>
        <Muted>{t('cart.next')}</Muted>
      </Stack>
    </Form>
  );
}

export function CartForm({ cart, actions }: CartProps): ReactNode {
  const t = useT();
  const { money } = useFormat();
  if (cart.items.length === 0) {
    return (
      <EmptyState
        icon={<ShoppingCart />}
        title={t('cart.empty')}
        description={t('cart.empty-hint')}
      />
    );
  }

  return (
    <>
      <ul className={styles.lines}>
        {cart.items.map((item) => (
          <CartLine key={item.sku} item={item} actions={actions} />
        ))}
      </ul>
      <div className={styles.total}>
        <TwoLines detail={t('cart.saving', { amount: money(cart.msrp_total - cart.total) })}>
          {t('cart.total')}
        </TwoLines>
        <output aria-label={t('cart.total')}>{money(cart.total)}</output>
      </div>
      <Checkout cart={cart} actions={actions} />
    </>
  );
}
