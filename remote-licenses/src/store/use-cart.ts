import type { Cart, Order } from '@portal/shared-contracts/orders';
import { useErrorMessage, useHost, useToast } from '@portal/shared-ui/core';
import { useRead, useWrite } from '@portal/shared-ui/page';
import type { Read } from '@portal/shared-ui/page';
import { useRef } from 'react';

export type Remarks = Pick<Cart, 'reference_number' | 'note'>;

export interface CartActions {
  read: Read<Cart>;
  /** These say whether the change was saved, and show the reason if not. */
  addOne: (sku: string) => Promise<boolean>;
  setQuantity: (sku: string, quantity: number) => Promise<boolean>;
  remove: (sku: string) => Promise<boolean>;
  saveRemarks: (remarks: Remarks) => Promise<boolean>;
  checkOut: (remarks: Remarks) => Promise<Order>;
}

const CART = 'GET /cf/v1/dealer-management/cart';

/** Changes go out one after another, and checkout waits its turn, so the last keystroke wins. */
export function useCart(): CartActions {
  const { api } = useHost();
  const write = useWrite();
  const toast = useToast();
  const messageOf = useErrorMessage();
  const queue = useRef(Promise.resolve(true));

  function change(save: () => Promise<unknown>): Promise<boolean> {
    queue.current = queue.current.then(save).then(
      () => true,
      (error: unknown) => {
        if (error !== undefined) toast.error(messageOf(error));
        return false;
      },
    );
    return queue.current;
  }

  return {
    read: useRead(CART, {}, { live: ['licenses'] }),
    addOne: (sku) =>
      change(() =>
        write('POST /cf/v1/dealer-management/cart/items', {
          body: { items: [{ sku, quantity: 1 }], add: true },
        }),
      ),
    setQuantity: (sku, quantity) =>
      change(() =>
        write('PUT /cf/v1/dealer-management/cart/items/{sku}', {
          params: { sku },
          body: { quantity },
        }),
      ),
    remove: (sku) =>
      change(() => write('DELETE /cf/v1/dealer-management/cart/items/{sku}', { params: { sku } })),
    saveRemarks: (body) => change(() => write('PUT /cf/v1/dealer-management/cart', { body })),

    async checkOut(remarks) {
      await queue.current;
      const cart = await api.call(CART, {});
      const items = cart.items.map(({ sku, quantity }) => ({ sku, quantity }));
      return write(
        'POST /cf/v1/dealer-management/orders',
        { body: { items, ...remarks } },
        { headers: { 'Idempotency-Key': cart.checkout_key } },
      );
    },
  };
}
