import { licenseLinks } from '@portal/shared-contracts/routes';
import { LinkButton } from '@portal/shared-ui/core';
import { Gated, Loaded, Muted, Row, Section, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { CAMERA_LICENSES, CoverageBadge, Terms } from './parts';

export function CameraLicenseSection({ id }: { id: string }): ReactNode {
  const t = useT();
  const read = useRead(CAMERA_LICENSES, { query: { id } }, { live: ['licenses'] });
  const camera = read.data?.results[0];

  return (
    <Section
      title={t('licenses.title')}
      actions={camera && <CoverageBadge coverage={camera.coverage} />}
    >
      <Loaded read={read}>
        {() =>
          camera && camera.coverage !== 'unlicensed' ? (
            <Terms camera={camera} />
          ) : (
            <Muted>{t('licenses.none')}</Muted>
          )
        }
      </Loaded>
      {camera && (
        <Gated gate="assignLicenses">
          <Row>
            {camera.licenses.length > 0 && (
              <LinkButton to={licenseLinks.licenseAssignment({ q: camera.serial })}>
                {t('licenses.manage-one')}
              </LinkButton>
            )}
            <LinkButton to={licenseLinks.licenseAssignment({ q: camera.serial, assign: id })}>
              {t('licenses.assign')}
            </LinkButton>
          </Row>
        </Gated>
      )}
    </Section>
  );
}
