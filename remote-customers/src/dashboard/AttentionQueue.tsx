import type { AttentionItem } from '@portal/shared-contracts/dashboard';
import { Link, useFormat } from '@portal/shared-ui/core';
import { Badge, EmptyState, Section, TwoLines } from '@portal/shared-ui/page';
import { ChevronRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './dashboard.module.css';

/** Each item brings its own words and link, so a new kind of item needs no change here. */
export function AttentionQueue({ items }: { items: AttentionItem[] }): ReactNode {
  const t = useT();
  const format = useFormat();
  return (
    <Section title={t('dashboard.attention')}>
      {items.length === 0 ? (
        <EmptyState icon={<CircleCheck />} title={t('dashboard.all-well')} />
      ) : (
        <ul className={styles.queue}>
          {items.map(({ id, count, text, detail, tone, link }) => (
            <li key={id}>
              <Link to={link}>
                <Badge tone={tone}>{format.number(count)}</Badge>{' '}
                <TwoLines detail={detail}>{text}</TwoLines>
                <ChevronRight />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
