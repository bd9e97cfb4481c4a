import type { DetectionArea } from '@portal/shared-contracts/devices';
import { useRef, useState } from 'react';
import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { useT } from '../locales';
import styles from './areas.module.css';

export type Point = DetectionArea['points'][number];

const KEY_STEP = 0.01;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

const inPicture = (value: number): number =>
  Math.round(Math.min(1, Math.max(0, value)) * 1000) / 1000;
const at = ([x, y]: Point): CSSProperties => ({ left: `${x * 100}%`, top: `${y * 100}%` });
const centreOf = (points: Point[]): Point =>
  points.reduce<Point>(
    ([sumX, sumY], [x, y]) => [sumX + x / points.length, sumY + y / points.length],
    [0, 0],
  );

interface AreaCanvasProps {
  snapshotUrl?: string;
  outlines: Point[][];
  selected: number;
  onSelect: (index: number) => void;
  /** Without it, the selected outline has no handles. */
  onReshape?: (points: Point[]) => void;
  /** Given while an outline is being drawn. */
  onPlace?: (point: Point) => void;
}

export function AreaCanvas({
  snapshotUrl,
  outlines,
  selected,
  onSelect,
  onReshape,
  onPlace,
}: AreaCanvasProps): ReactNode {
  const t = useT();
  const picture = useRef<HTMLDivElement>(null);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const corners = outlines[selected] ?? [];

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const {
      left = 0,
      top = 0,
      width = 1,
      height = 1,
    } = picture.current?.getBoundingClientRect() ?? {};
    return [inPicture((clientX - left) / width), inPicture((clientY - top) / height)];
  }
  const moveCorner = (index: number, to: Point): void =>
    onReshape?.(corners.map((corner, each) => (each === index ? to : corner)));

  function nudge(event: KeyboardEvent, index: number, [x, y]: Point): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    moveCorner(index, [inPicture(x + step[0]), inPicture(y + step[1])]);
  }

  return (
    <div ref={picture} className={styles.picture} data-drawing={!!onPlace}>
      {snapshotUrl && snapshotUrl !== brokenUrl ? (
        <img
          src={snapshotUrl}
          alt={t('devices.snapshot.alt')}
          onError={() => setBrokenUrl(snapshotUrl)}
        />
      ) : (
        <div className={styles.grid} />
      )}
      <svg
        role="img"
        aria-label={t('devices.tab.areas')}
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        onClick={(event) => onPlace?.(pointOf(event))}
      >
        {outlines.map((points, index) => (
          <polygon
            key={index}
            points={points.join(' ')}
            data-selected={index === selected}
            onClick={onPlace ? undefined : () => onSelect(index)}
          />
        ))}
      </svg>
      {outlines.map(
        (points, index) =>
          points.length > 2 && (
            <span key={index} className={styles.number} style={at(centreOf(points))}>
              {index + 1}
            </span>
          ),
      )}
      {onReshape &&
        corners.map((corner, index) => (
          <button
            key={index}
            type="button"
            className={styles.corner}
            style={at(corner)}
            aria-label={t('devices.area.corner', { number: index + 1 })}
            onKeyDown={(event) => nudge(event, index, corner)}
            onPointerDown={({ currentTarget, pointerId }) =>
              currentTarget.setPointerCapture(pointerId)
            }
            onPointerMove={(event) => {
              if (event.currentTarget.hasPointerCapture(event.pointerId))
                moveCorner(index, pointOf(event));
            }}
          />
        ))}
    </div>
  );
}
