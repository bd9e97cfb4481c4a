import { discoverLinks } from '@portal/shared-contracts/routes';
import { FREE_TRIAL_DAYS, MAX_TRIAL_LICENSES_PER_REQUEST } from '@portal/shared-contracts/rules';
import { Link } from '@portal/shared-ui/core';
import { useRead } from '@portal/shared-ui/page';
import { CalendarCheck, Cctv, ChevronLeft, ChevronRight, ScanFace } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './carousel.module.css';
import { RequestTrialsButton } from './RequestTrialsButton';

const SLIDES = [
  { name: 'try', icon: <ScanFace /> },
  { name: 'scale', icon: <Cctv /> },
  { name: 'convert', icon: <CalendarCheck /> },
] as const;

const TERMS = { days: FREE_TRIAL_DAYS, max: MAX_TRIAL_LICENSES_PER_REQUEST };

/** It turns only when asked, so that nobody has to read against a timer. */
export function TrialCarousel(): ReactNode {
  const t = useT();
  const [current, setCurrent] = useState(0);
  const turn = (by: number): void => setCurrent((current + by + SLIDES.length) % SLIDES.length);
  const position = (index: number): string =>
    t('carousel.slide', { number: index + 1, total: SLIDES.length });
  const summary = useRead(
    'GET /cf/v1/dealer-management/license_summary',
    {},
    { live: ['licenses'] },
  );
  const count = summary.data?.trial_candidates ?? 0;

  return (
    <section className={styles.carousel} aria-label={t('carousel.label', TERMS)}>
      <span className={styles.label}>{t('carousel.label', TERMS)}</span>

      <div className={styles.slides} aria-live="polite">
        {SLIDES.map(({ name, icon }, index) => (
          <div key={name} role="group" aria-label={position(index)} aria-hidden={index !== current}>
            <div>
              <h2>{t(`carousel.${name}.title`)}</h2>
              <p>{t(`carousel.${name}.text`, TERMS)}</p>
            </div>
            <span className={styles.art}>{icon}</span>
          </div>
        ))}
      </div>

      <p className={styles.candidates}>{count > 0 && t('carousel.candidates', { count })}</p>
      <div className={styles.footer}>
        <RequestTrialsButton size="large" className={styles.request} />
        <Link to={discoverLinks.trials()}>{t('trials.view')}</Link>
        <div className={styles.controls}>
          <button type="button" aria-label={t('carousel.previous')} onClick={() => turn(-1)}>
            <ChevronLeft />
          </button>
          {SLIDES.map(({ name }, index) => (
            <button
              key={name}
              type="button"
              className={styles.dot}
              aria-label={position(index)}
              aria-current={index === current}
              onClick={() => setCurrent(index)}
            />
          ))}
          <button type="button" aria-label={t('carousel.next')} onClick={() => turn(1)}>
            <ChevronRight />
          </button>
        </div>
      </div>
    </section>
  );
}
