import { workLinks } from '@portal/shared-contracts/routes';
import type { WorkOrder } from '@portal/shared-contracts/work-orders';
import { Link } from '@portal/shared-ui/core';
import { Muted } from '@portal/shared-ui/page';
import { GripVertical } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { useClock } from '../work-orders/local-time';
import { useT } from '../work-orders/locales';
import { ClashBadge, PriorityBadge, WorkStateBadge } from '../work-orders/parts';
import styles from './board.module.css';
import type { Moving } from './use-moving';

export function WorkCard({
  order,
  moving,
  detail,
}: {
  order: WorkOrder;
  moving: Moving;
  detail?: string;
}): ReactNode {
  const t = useT();
  const { span } = useClock();
  const handle = useRef<HTMLButtonElement>(null);
  const { id, number, title, state, customer } = order;
  const isMovable = !order.closed_at;
  const isHeld = moving.held?.order.id === id;
  const wasPlaced = moving.placedId === id;

  useEffect(() => {
    if (wasPlaced && document.activeElement === document.body) handle.current?.focus();
  }, [wasPlaced]);

  return (
    <div
      className={styles.card}
      data-row-key={id}
      data-clashes={order.clashes}
      data-held={isHeld}
      draggable={isMovable}
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData('text/plain', number);
        moving.pickUp(order, false);
      }}
      onDragEnd={moving.letGo}
    >
      {isMovable && (
        <button
          ref={handle}
          type="button"
          aria-label={t('board.move', { number, title })}
          aria-pressed={isHeld}
          onClick={(event) => {
            event.stopPropagation();
            if (isHeld) moving.letGo();
            else moving.pickUp(order, true);
          }}
        >
          <GripVertical />
        </button>
      )}
      <Muted>{detail ?? span(order)}</Muted>
      <Link to={workLinks.workOrder(id)} draggable={false}>
        {title}
      </Link>
      <Muted>{customer.name}</Muted>
      <div className={styles.badges}>
        <ClashBadge order={order} />
        {isMovable && <PriorityBadge priority={order.priority} />}
        {state !== 'scheduled' && state !== 'open' && <WorkStateBadge state={state} />}
      </div>
    </div>
  );
}
