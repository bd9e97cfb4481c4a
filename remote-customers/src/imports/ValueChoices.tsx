import { IMPORT_FIELD_LABELS } from '@portal/shared-contracts/imports';
import type { ImportMatch, ImportOptions, ImportResult } from '@portal/shared-contracts/imports';
import { useLabels } from '@portal/shared-ui/core';
import { Muted } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Choice } from './Choice';
import styles from './import.module.css';
import { useT } from './locales';
import type { Import } from './use-import';

function MatchChoice({ match, state }: { match: ImportMatch; state: Import }): ReactNode {
  const t = useT();
  const labels = useLabels(IMPORT_FIELD_LABELS);
  const { field, key, value, customer, rows } = match;
  const answers = state.options.matches ?? [];
  const answer = answers.find((each) => each.field === field && each.key === key);
  const to = answer?.to ?? match.to;
  const emptyAnswer = {
    kind: '',
    site: value && t('import.new-site'),
    technician: t('import.nobody'),
  }[field];
  const about = { field: labels.of(field), value };
  const details = [
    t('import.rows', { count: rows }),
    state.target === 'book' && customer,
    match.is_default && !answer && t('import.default'),
  ];

  return (
    <Choice
      label={t(value ? 'import.match' : 'import.match-empty', about)}
      detail={details.filter(Boolean).join(' · ')}
      value={to ?? undefined}
      placeholder={t('import.pick')}
      status={to === null ? 'error' : undefined}
      options={[...(emptyAnswer ? [{ value: '', label: emptyAnswer }] : []), ...match.options]}
      onChange={(chosen) =>
        state.choose({
          matches: [...answers.filter((each) => each !== answer), { field, key, to: chosen }],
        })
      }
    />
  );
}

export function ValueChoices({
  result,
  state,
}: {
  result: ImportResult;
  state: Import;
}): ReactNode {
  const t = useT();
  const dateOrder = state.options.date_order;
  const asksDateOrder = result.needs_date_order || dateOrder !== undefined;
  if (result.matches.length === 0 && !asksDateOrder) return null;

  return (
    <section className={styles.part} aria-label={t('import.values')}>
      <h3>{t('import.values')}</h3>
      <Muted>{t('import.values-hint')}</Muted>
      <div className={styles.choices}>
        {asksDateOrder && (
          <Choice
            label={t('import.date-order')}
            value={dateOrder}
            placeholder={t('import.pick')}
            status={dateOrder ? undefined : 'error'}
            options={(['month_first', 'day_first'] as const).map((value) => ({
              value,
              label: t(`import.${value}`),
            }))}
            onChange={(value) => state.choose({ date_order: value as ImportOptions['date_order'] })}
          />
        )}
        {result.matches.map((match) => (
          <MatchChoice key={`${match.field} ${match.key}`} match={match} state={state} />
        ))}
      </div>
    </section>
  );
}
