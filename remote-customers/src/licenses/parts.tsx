import { COVERAGE_LABELS, COVERAGE_TONES, licenseName } from '@portal/shared-contracts/licenses';
import type { CameraLicenses, Coverage, HeldLicense } from '@portal/shared-contracts/licenses';
import { useFormat, useLabels, useLanguage } from '@portal/shared-ui/core';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from './locales';

export const CAMERA_LICENSES = 'GET /cf/v1/dealer-management/camera_licenses';

export function CoverageBadge({ coverage }: { coverage: Coverage }): ReactNode {
  return <Badge tone={COVERAGE_TONES[coverage]}>{useLabels(COVERAGE_LABELS).of(coverage)}</Badge>;
}

/** Each license or trial of a camera, with its last day. */
export function Terms({ camera: { licenses, trial } }: { camera: CameraLicenses }): ReactNode {
  const t = useT();
  const { day } = useFormat();
  const language = useLanguage();
  const line = (name: string, term: Pick<HeldLicense, 'ends_on' | 'days_left'>): ReactNode => (
    <TwoLines
      key={name}
      detail={t(term.days_left < 0 ? 'licenses.ended' : 'licenses.through', {
        day: day(term.ends_on),
      })}
    >
      {name}
    </TwoLines>
  );

  return (
    <>
      {trial && line(t('licenses.trial'), trial)}
      {licenses.map((license) => line(licenseName(license, language), license))}
    </>
  );
}
