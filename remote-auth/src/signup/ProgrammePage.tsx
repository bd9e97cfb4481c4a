import { gatewayPageLinks } from '@portal/shared-contracts/routes';
import { formatPhone, mailHref, phoneHref } from '@portal/shared-contracts/rules';
import { Button, Link, useLanguage } from '@portal/shared-ui/core';
import { Loaded, useRead } from '@portal/shared-ui/page';
import {
  BadgePercent,
  GraduationCap,
  Headset,
  LayoutDashboard,
  Mail,
  Megaphone,
  Phone,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { backToLogin } from '../login/login-draft';
import { PublicLayout } from '../public/PublicLayout';
import styles from './signup.module.css';

const HIGHLIGHTS = [
  ['marketing', Megaphone],
  ['training', GraduationCap],
  ['promotions', BadgePercent],
  ['support', Headset],
  ['portal', LayoutDashboard],
] as const;

export default function ProgrammePage(): ReactNode {
  const t = useT();
  const sales = useRead('GET /api/v1/web/meta/sales_contact', {});

  return (
    <PublicLayout
      wide
      title={t('login.become-partner')}
      intro={t('programme.intro')}
      links={<Link to={backToLogin()}>{t('programme.have-account')}</Link>}
    >
      <ul className={styles.highlights}>
        {HIGHLIGHTS.map(([name, Icon]) => (
          <li key={name}>
            <Icon />
            <h2>{t(`programme.${name}`)}</h2>
            <p>{t(`programme.${name}-text`)}</p>
          </li>
        ))}
      </ul>
      <Button type="primary" size="large" href={gatewayPageLinks.joinProgramme(useLanguage())}>
        {t('programme.join')}
      </Button>
      <Loaded read={sales}>
        {({ email, phone }) => (
          <div className={styles.contacts}>
            <Button size="large" icon={<Mail />} href={mailHref(email)} title={email}>
              {t('programme.contact')}
            </Button>
            {phone && (
              <Button size="large" icon={<Phone />} href={phoneHref(phone)}>
                {formatPhone(phone)}
              </Button>
            )}
          </div>
        )}
      </Loaded>
    </PublicLayout>
  );
}
