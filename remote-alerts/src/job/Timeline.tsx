import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { WORK_EVENT_TYPES } from '@portal/shared-contracts/work-orders';
import { Button, useFormat, useHost } from '@portal/shared-ui/core';
import { discardWrite } from '@portal/shared-ui/offline';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import timeline from '../alert-detail/detail.module.css';
import { useT } from '../work-orders/locales';
import styles from './job.module.css';
import { Signature } from './Signature';
import { isWaiting } from './use-job';
import type { Entry } from './use-job';

/** For the others, the text is part of the entry's line. */
const WITH_NOTE: Entry['type'][] = ['note', 'done', 'cancelled'];

function Photo({ entry: { id, write } }: { entry: Entry }): ReactNode {
  const t = useT();
  const url = useHost().api.url('GET /cf/v1/dealer-management/work_photos/{id}', {
    params: { id },
  });
  const file = write?.file;
  function showFile(image: HTMLImageElement): () => void {
    const address = file ? URL.createObjectURL(file) : '';
    image.src = address;
    return () => URL.revokeObjectURL(address);
  }

  if (file) return <img ref={showFile} className={styles.photo} alt={t('job.photo')} />;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      <img className={styles.photo} src={url} alt={t('job.photo')} loading="lazy" />
    </a>
  );
}

function EntryLine({ entry }: { entry: Entry }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { type, text, amount, starts_at, strokes, write } = entry;
  const values = {
    text: text ?? '',
    amount: format.number(amount ?? 0),
    length: format.duration((amount ?? 0) * MINUTE_MS),
    time: starts_at ? format.dateTime(starts_at) : '',
  };

  return (
    <li data-type={type === 'done' ? 'resolved' : type}>
      <TwoLines detail={`${format.dateTime(entry.at)} · ${entry.author}`}>
        {WORK_EVENT_TYPES.includes(type) ? t(`job.event.${type}`, values) : type}{' '}
        {isWaiting(entry) && <Badge tone="warn">{t('job.waiting')}</Badge>}
        {entry.is_late && <Badge>{t('job.late')}</Badge>}
      </TwoLines>
      {type === 'done' && !!amount && <p>{t('job.left-faulty', { count: amount })}</p>}
      {text && WITH_NOTE.includes(type) && <p className={timeline.note}>{text}</p>}
      {type === 'photo' && <Photo entry={entry} />}
      {strokes && <Signature strokes={strokes} />}
      {write?.refusal && (
        <p role="alert" className={styles.refusal}>
          {t('job.refused', { reason: write.refusal })}
          <Button danger type="link" size="small" onClick={() => void discardWrite(write.key)}>
            {t('ui.discard')}
          </Button>
        </p>
      )}
    </li>
  );
}

/** The newest first. */
export function Timeline({ entries }: { entries: Entry[] }): ReactNode {
  return (
    <ol className={timeline.timeline}>
      {entries.toReversed().map((entry) => (
        <EntryLine key={entry.key ?? entry.id} entry={entry} />
      ))}
    </ol>
  );
}
