import type { ResultOf } from '@portal/shared-contracts/api';
import { workLinks } from '@portal/shared-contracts/routes';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Muted } from '@portal/shared-ui/page';
import type { CSSProperties, DragEvent, ReactNode } from 'react';
import { useClock } from '../work-orders/local-time';
import { useT } from '../work-orders/locales';
import styles from './board.module.css';
import { daySlots, isIn, weekSlots } from './grid';
import type { Position, Slot } from './grid';
import { useMoving } from './use-moving';
import { WorkCard } from './WorkCard';

interface BoardProps {
  board: ResultOf<'GET /cf/v1/dealer-management/work_board'>;
  day: string;
  isWeek: boolean;
}

const reveal = (cell: HTMLElement | null): void =>
  cell?.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });

export function Board({ board, day, isWeek }: BoardProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { timeZone, weekday, timeOfDay } = useClock();
  const { technicians, visits, unplanned, unplanned_total: unplannedTotal } = board;
  const slots = isWeek ? weekSlots(day, technicians) : daySlots(day, technicians, visits, timeZone);
  const moving = useMoving(slots);
  const isOver = (position: Position): boolean =>
    String(moving.held?.position) === String(position);

  const dropTarget = (slot?: Slot, position?: Position) => ({
    onDragEnter: () => moving.hover(position),
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop(event: DragEvent) {
      event.preventDefault();
      moving.putDown(slot);
    },
    onClick: () => moving.putDown(slot),
  });

  return (
    <div className={styles.board} onKeyDown={moving.onKeyDown}>
      <section className={styles.unplanned} aria-label={t('work.view.unplanned')} {...dropTarget()}>
        <h2>{t('board.unplanned', { count: unplannedTotal })}</h2>
        {unplannedTotal === 0 && <Muted>{t('board.all-planned')}</Muted>}
        {unplanned.map((order) => {
          const known = [
            order.number,
            order.assignee?.name,
            order.starts_at && format.dateTime(order.starts_at),
          ];
          return (
            <WorkCard
              key={order.id}
              order={order}
              moving={moving}
              detail={known.filter(Boolean).join(' · ')}
            />
          );
        })}
        {unplannedTotal > unplanned.length && (
          <Link to={workLinks.workOrders({ state: 'unplanned' })}>{t('board.show-all')}</Link>
        )}
      </section>
      <div className={styles.scroller} role="region" aria-label={t('work.tab.board')} tabIndex={0}>
        <table
          data-moving={!!moving.held}
          style={{ '--columns': slots[0]?.length } as CSSProperties}
        >
          <thead>
            <tr>
              <th scope="col">{t(isWeek ? 'work.technician' : 'work.time')}</th>
              {slots[0]?.map((slot) => (
                <th key={slot.day + slot.technician.id} scope="col">
                  {isWeek ? weekday(slot.day) : slot.technician.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {slots.map((cells, row) => (
              <tr key={cells[0]?.hour ?? cells[0]?.technician.id}>
                <th scope="row">
                  {cells[0]?.hour ? timeOfDay(cells[0].hour) : cells[0]?.technician.name}
                </th>
                {cells.map((slot, column) => (
                  <td
                    key={column}
                    ref={isOver([row, column]) ? reveal : undefined}
                    data-over={isOver([row, column])}
                    {...dropTarget(slot, [row, column])}
                  >
                    {visits
                      .filter((order) => isIn(slot, order, timeZone))
                      .map((order) => (
                        <WorkCard key={order.id} order={order} moving={moving} />
                      ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.help} role="status">
        {moving.announcement || t('board.help')}
      </p>
    </div>
  );
}
