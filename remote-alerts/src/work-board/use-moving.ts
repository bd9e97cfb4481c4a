import type { WorkOrder } from '@portal/shared-contracts/work-orders';
import { useErrorMessage, useToast } from '@portal/shared-ui/core';
import { useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { KeyboardEvent } from 'react';
import { useClock } from '../work-orders/local-time';
import { useT } from '../work-orders/locales';
import { isIn, positionAfter, startIn } from './grid';
import type { Position, Slot } from './grid';

export interface Moving {
  /** The work order that is in hand, and the cell that it is over. */
  held?: { order: WorkOrder; position?: Position };
  /** The one that was put down last. Its handle takes the focus back in its new place. */
  placedId?: string;
  announcement: string;
  pickUp: (order: WorkOrder, byKeyboard: boolean) => void;
  hover: (position?: Position) => void;
  /** Without a slot, it goes back among the unplanned. */
  putDown: (slot?: Slot) => void;
  letGo: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Dragging, the keyboard and two taps all pick a work order up and put it down through this. */
export function useMoving(slots: Slot[][]): Moving {
  const t = useT();
  const write = useWrite();
  const toast = useToast();
  const messageOf = useErrorMessage();
  const { timeZone, weekday, timeOfDay } = useClock();
  const [held, setHeld] = useState<Moving['held']>();
  const [placedId, setPlacedId] = useState<string>();
  const slotAt = (position?: Position): Slot | undefined =>
    position && slots[position[0]]?.[position[1]];
  const nameOf = ({ technician, day, hour }: Slot): string =>
    [technician.name, weekday(day), hour && timeOfDay(hour)].filter(Boolean).join(', ');

  function positionOf(order: WorkOrder): Position {
    const row = slots.findIndex((cells) => cells.some((slot) => isIn(slot, order, timeZone)));
    return row < 0
      ? [0, 0]
      : [row, slots[row]?.findIndex((slot) => isIn(slot, order, timeZone)) ?? 0];
  }

  async function save(order: WorkOrder, slot?: Slot): Promise<void> {
    const { id, number, version } = order;
    const visit = {
      assignee_id: slot?.technician.id ?? null,
      starts_at: slot ? startIn(slot, order, timeZone) : null,
    };
    const saved = await write('PUT /cf/v1/dealer-management/work_orders/{id}', {
      params: { id },
      body: { ...visit, version },
    });
    if (!slot) toast.success(t('board.unplanned-now', { number }));
    else if (saved.clashes) toast.warning(t('board.moved-clash', { number, place: nameOf(slot) }));
    else toast.success(t('board.moved', { number, place: nameOf(slot) }));
  }

  function putDown(slot?: Slot): void {
    if (!held) return;
    const { order } = held;
    setHeld(undefined);
    setPlacedId(order.id);
    const staysPut = slot ? isIn(slot, order, timeZone) : !order.assignee && !order.starts_at;
    if (!staysPut)
      save(order, slot).catch((error: unknown) => error && toast.error(messageOf(error)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!held?.position) return;
    const position = positionAfter(event.key, held.position, slots);
    if (position) setHeld({ ...held, position });
    else if (event.key === 'Enter' || event.key === ' ') putDown(slotAt(held.position));
    else if (event.key === 'Delete' || event.key === 'Backspace') putDown();
    else if (event.key === 'Escape') setHeld(undefined);
    else return;
    event.preventDefault();
  }

  const over = slotAt(held?.position);
  return {
    held,
    placedId,
    announcement:
      held && over ? t('board.holding', { number: held.order.number, place: nameOf(over) }) : '',
    pickUp: (order, byKeyboard) =>
      setHeld({ order, position: byKeyboard ? positionOf(order) : undefined }),
    hover: (position) => setHeld((last) => last && { ...last, position }),
    putDown,
    letGo: () => setHeld(undefined),
    onKeyDown,
  };
}
