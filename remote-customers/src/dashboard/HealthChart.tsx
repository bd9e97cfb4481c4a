import type { HealthDay } from '@portal/shared-contracts/dashboard';
import { useFormat } from '@portal/shared-ui/core';
import { EmptyState, Muted, Section } from '@portal/shared-ui/page';
import { ChartLine } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './HealthChart.module.css';

/** Uptime lives near 100%, so the axis starts at the first of these that is below the worst day. */
const AXIS_FLOORS = [0.98, 0.96, 0.9, 0.8, 0.5];

interface Point {
  x: number;
  y: number;
}

const percentOf = (fraction: number): string => `${fraction * 100}%`;

/** A day without samples is a gap in the line, never a guess. */
function Plot({ points, chosen }: { points: (Point | null)[]; chosen: number }): ReactNode {
  const chosenX = percentOf(chosen / (points.length - 1));
  return (
    <svg aria-hidden>
      {[0, 0.5, 1].map((y) => (
        <line key={y} className={styles.grid} x2="100%" y1={percentOf(y)} y2={percentOf(y)} />
      ))}
      <line className={styles.cursor} x1={chosenX} x2={chosenX} y2="100%" />
      {points.map((point, index) => {
        if (!point) return null;
        const [x, y] = [percentOf(point.x), percentOf(point.y)];
        const next = points[index + 1] ?? point;
        return (
          <g key={x} className={styles.day}>
            <line x1={x} y1={y} x2={percentOf(next.x)} y2={percentOf(next.y)} />
            <circle cx={x} cy={y} r={index === chosen ? 4 : 1.5} />
          </g>
        );
      })}
    </svg>
  );
}

function Chart({ days, worst }: { days: HealthDay[]; worst: number }): ReactNode {
  const t = useT();
  const format = useFormat();
  const last = days.length - 1;
  const [chosen, setChosen] = useState(last);
  const floor = AXIS_FLOORS.find((candidate) => candidate < worst) ?? 0;
  const points = days.map(({ uptime }, index) =>
    uptime === null ? null : { x: index / last, y: (1 - uptime) / (1 - floor) },
  );

  const dayAt = (index: number): string => format.day(days[index]?.day ?? '');
  const { uptime = null, devices = 0 } = days[chosen] ?? {};
  const reading =
    uptime === null
      ? t('dashboard.no-sample')
      : t('dashboard.reading', { uptime: format.percent(uptime), number: format.number(devices) });

  return (
    <>
      <p aria-hidden>
        <strong>{reading}</strong> <Muted>· {dayAt(chosen)}</Muted>
      </p>
      <div className={styles.chart}>
        <div className={styles.yAxis} aria-hidden>
          {[1, (1 + floor) / 2, floor].map((tick) => (
            <span key={tick}>{format.percent(tick)}</span>
          ))}
        </div>
        <div className={styles.plot}>
          <Plot points={points} chosen={chosen} />
          {/* Invisible: it gives touch, the keyboard and screen readers a way through the days. */}
          <input
            type="range"
            max={last}
            value={chosen}
            aria-label={t('dashboard.health')}
            aria-valuetext={`${dayAt(chosen)}: ${reading}`}
            onChange={({ target }) => setChosen(target.valueAsNumber)}
            onMouseMove={({ nativeEvent, currentTarget }) => {
              const fraction = nativeEvent.offsetX / currentTarget.clientWidth;
              if (fraction >= 0 && fraction <= 1) setChosen(Math.round(fraction * last));
            }}
          />
        </div>
        <div className={styles.xAxis} aria-hidden>
          <span>{dayAt(0)}</span>
          <span>{dayAt(last)}</span>
        </div>
      </div>
    </>
  );
}

export function HealthChart({ days }: { days: HealthDay[] }): ReactNode {
  const t = useT();
  const uptimes = days.flatMap(({ uptime }) => uptime ?? []);
  return (
    <Section
      title={t('dashboard.health')}
      description={t('dashboard.health-detail', { days: days.length })}
    >
      {uptimes.length > 0 ? (
        <Chart days={days} worst={Math.min(...uptimes)} />
      ) : (
        <EmptyState
          icon={<ChartLine />}
          title={t('dashboard.no-samples')}
          description={t('dashboard.no-samples-hint')}
        />
      )}
    </Section>
  );
}
