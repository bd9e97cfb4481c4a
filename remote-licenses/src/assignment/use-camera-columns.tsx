import {
  addDays,
  COVERAGE_LABELS,
  COVERAGE_TONES,
  GRACE_DAYS,
} from '@portal/shared-contracts/licenses';
import type { CameraLicenses, HeldLicense } from '@portal/shared-contracts/licenses';
import { customerLinks } from '@portal/shared-contracts/routes';
import { EMPTY_VALUE } from '@portal/shared-contracts/rules';
import { Button, Link, useFormat, useLabels } from '@portal/shared-ui/core';
import type { ColumnOf } from '@portal/shared-ui/list';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from '../parts/use-license-name';
import styles from './assignment.module.css';
import type { Task } from './task';

const COUNTDOWN_DAYS = 90;

type Term = Pick<HeldLicense, 'ends_on' | 'days_left'>;

function TermLine({ name, term, children }: { name: string; term: Term; children?: ReactNode }) {
  const t = useT();
  const { day } = useFormat();
  const { ends_on, days_left: count } = term;

  function countdown(): string | undefined {
    if (count < 0) return t('license.grace-until', { day: day(addDays(ends_on, GRACE_DAYS)) });
    if (count === 0) return t('license.last-day');
    return count <= COUNTDOWN_DAYS ? t('license.days-left', { count }) : undefined;
  }

  return (
    <div className={styles.term}>
      <TwoLines detail={[day(ends_on), countdown()].filter(Boolean).join(' · ')}>{name}</TwoLines>
      <span>{children}</span>
    </div>
  );
}

function Terms({ camera, start }: { camera: CameraLicenses; start: (task: Task) => void }) {
  const t = useT();
  const nameOf = useLicenseName();
  const action = (label: string, task: Task): ReactNode => (
    <Button type="link" size="small" onClick={() => start(task)}>
      {label}
    </Button>
  );
  const assign = { kind: 'assign', cameraIds: [camera.id] } satisfies Task;

  return (
    <div className={styles.terms}>
      {camera.licenses.map((license) => (
        <TermLine key={license.id} name={nameOf(license)} term={license}>
          {license.can_undo && action(t('undo.action'), { kind: 'undo', licenseIds: [license.id] })}
          {license.days_left >= 0 && action(t('move.action'), { kind: 'move', camera, license })}
          {!camera.removed &&
            action(t('assign.renew'), { ...assign, sku: license.sku, renew: true })}
        </TermLine>
      ))}
      {camera.trial && (
        <TermLine name={t('assignment.trial')} term={camera.trial}>
          {action(t('assign.convert'), assign)}
        </TermLine>
      )}
      {camera.coverage === 'unlicensed' && (
        <div className={styles.term}>
          <span>{EMPTY_VALUE}</span>
          {action(t('assign.one'), assign)}
        </div>
      )}
    </div>
  );
}

export function useCameraColumns(
  start: (task: Task) => void,
): ColumnOf<'GET /cf/v1/dealer-management/camera_licenses'>[] {
  const t = useT();
  const { day } = useFormat();
  const coverages = useLabels(COVERAGE_LABELS);

  return [
    {
      title: t('license.camera'),
      sort: 'name',
      render: ({ name, serial, third_party }) => (
        <TwoLines detail={third_party ? `${serial} · ${t('assignment.third-party')}` : serial}>
          <strong>{name}</strong>
        </TwoLines>
      ),
    },
    {
      title: t('license.customer'),
      summary: true,
      truncate: true,
      width: 130,
      render: ({ customer, site, removed }) => (
        <TwoLines
          detail={
            removed ? site.name : <Link to={customerLinks.sitePage(site.id)}>{site.name}</Link>
          }
        >
          {customer.name}
        </TwoLines>
      ),
    },
    {
      title: t('license.status'),
      main: true,
      render: ({ coverage, removed }) =>
        removed ? (
          <Badge>{t('assignment.removed')}</Badge>
        ) : (
          <Badge tone={COVERAGE_TONES[coverage]}>{coverages.of(coverage)}</Badge>
        ),
    },
    {
      title: t('license.valid-through'),
      summary: ({ licenses, trial }) => {
        const term = licenses[0] ?? trial;
        return term && day(term.ends_on);
      },
      sort: 'ends_on',
      render: (camera) => <Terms camera={camera} start={start} />,
    },
  ];
}
