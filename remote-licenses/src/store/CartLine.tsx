import { MAX_LICENSE_QUANTITY } from '@portal/shared-contracts/licenses';
import type { Cart } from '@portal/shared-contracts/orders';
import { useFormat } from '@portal/shared-ui/core';
import { InputNumber } from '@portal/shared-ui/fields';
import { ActionButton, Badge, TwoLines } from '@portal/shared-ui/page';
import { Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from '../parts/use-license-name';
import styles from './store.module.css';
import type { CartActions } from './use-cart';

/** The quantities belong to the checkout form, so that a refused one stops it. */
export const CHECKOUT_FORM = 'checkout';

interface CartLineProps {
  item: Cart['items'][number];
  actions: CartActions;
}

export function CartLine({ item, actions }: CartLineProps): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const name = useLicenseName()(item);
  // What was typed shows until the gateway has it too.
  const [typed, setTyped] = useState<number | null>();
  if (typed === item.quantity) setTyped(undefined);
  const quantityAtFocus = useRef(item.quantity);

  async function change(quantity: number | null): Promise<void> {
    setTyped(quantity);
    // The first digits of a refused number were saved as they were typed.
    if (quantity === null) await actions.setQuantity(item.sku, quantityAtFocus.current);
    else if (!(await actions.setQuantity(item.sku, quantity))) setTyped(undefined);
  }

  return (
    <li className={styles.line}>
      <TwoLines detail={t('cart.each', { price: money(item.unit_price) })}>
        <strong>{name}</strong>
      </TwoLines>
      <ActionButton
        type="text"
        icon={<Trash2 />}
        aria-label={t('cart.remove', { name })}
        action={() => actions.remove(item.sku)}
      />
      {item.on_sale ? (
        <InputNumber
          aria-label={t('cart.quantity-of', { name })}
          inputMode="numeric"
          min={1}
          max={MAX_LICENSE_QUANTITY}
          precision={0}
          form={CHECKOUT_FORM}
          value={typed === undefined ? item.quantity : typed}
          onFocus={() => (quantityAtFocus.current = typed ?? item.quantity)}
          onBlur={({ target }) => !target.value.trim() && setTyped(undefined)}
          onPressEnter={(event) => event.preventDefault()}
          onChange={(quantity) => void change(quantity)}
        />
      ) : (
        <Badge tone="bad">{t('cart.off-sale')}</Badge>
      )}
      <span className={styles.amount}>{money(item.amount)}</span>
    </li>
  );
}
