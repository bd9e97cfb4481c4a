import { workLinks } from '@portal/shared-contracts/routes';
import { Button, useNavigate, useSearchParams } from '@portal/shared-ui/core';
import { Radio } from '@portal/shared-ui/fields';
import { Loaded, Row, useRead } from '@portal/shared-ui/page';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { addDays, localTime, mondayOf, useClock } from '../work-orders/local-time';
import { useT } from '../work-orders/locales';
import { WorkPages } from '../work-orders/WorkPages';
import { Board } from './Board';

const isDay = (text: string | null): text is string =>
  /^2\d{3}-\d\d-\d\d$/.test(text ?? '') && !Number.isNaN(Date.parse(text ?? ''));

export default function BoardPage(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { timeZone, weekday } = useClock();
  const [today] = useState(() => localTime(Date.now(), timeZone).day);
  const [parameters] = useSearchParams();
  const asked = parameters.get('day');
  const day = isDay(asked) ? asked : today;
  const span = parameters.get('span') === 'week' ? 'week' : 'day';
  const [first, days] = span === 'week' ? [mondayOf(day), 7] : [day, 1];
  const read = useRead(
    'GET /cf/v1/dealer-management/work_board',
    { query: { day: first, days } },
    { live: ['work', 'account'] },
  );
  const show = (choice: Parameters<typeof workLinks.workBoard>[0]): void =>
    void navigate(workLinks.workBoard({ day, span, ...choice }));

  return (
    <WorkPages>
      <Row>
        <Radio.Group
          aria-label={t('board.span')}
          optionType="button"
          value={span}
          options={(['day', 'week'] as const).map((value) => ({
            value,
            label: t(`board.${value}`),
          }))}
          onChange={() => show({ span: span === 'day' ? 'week' : 'day' })}
        />
        <Button
          icon={<ChevronLeft />}
          aria-label={t('board.earlier')}
          onClick={() => show({ day: addDays(day, -days) })}
        />
        <Button onClick={() => show({ day: today })}>{t('jobs.today')}</Button>
        <Button
          icon={<ChevronRight />}
          aria-label={t('board.later')}
          onClick={() => show({ day: addDays(day, days) })}
        />
        <strong>
          {span === 'week' ? `${weekday(first)} – ${weekday(addDays(first, 6))}` : weekday(day)}
        </strong>
      </Row>
      <Loaded read={read}>
        {(board) => <Board board={board} day={first} isWeek={span === 'week'} />}
      </Loaded>
    </WorkPages>
  );
}
