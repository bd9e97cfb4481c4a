import type { AlertDetail, AlertType } from '@portal/shared-contracts/alerts';
import { deviceLinks } from '@portal/shared-contracts/routes';
import { LinkButton } from '@portal/shared-ui/core';
import { Row, Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const SUBJECTS: Partial<Record<AlertType, 'password' | 'picture'>> = {
  password_refused: 'password',
  picture_blocked: 'picture',
  picture_blurred: 'picture',
  picture_moved: 'picture',
};

/** For the faults that can be settled from the portal, while they last. */
export function Advice({ alert }: { alert: AlertDetail }): ReactNode {
  const t = useT();
  const subject = SUBJECTS[alert.type];
  if (!subject || alert.recovered_at || alert.resolved_at || alert.device.removed) return null;
  return (
    <Section>
      <p>{t(`detail.${subject}-advice`)}</p>
      <Row>
        <LinkButton to={deviceLinks.camera(alert.device.id)}>
          {t(`detail.${subject}-action`)}
        </LinkButton>
      </Row>
    </Section>
  );
}
