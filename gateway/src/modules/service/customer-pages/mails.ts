import { customerMail, homeLink } from '../../customers';
import { SERVICE_PAGES } from './paths';

const mailAbout = (
  name: 'booked' | 'cancelled' | 'service-report' | 'health-report',
  page: 'visits' | 'reports',
) =>
  customerMail({
    link: homeLink,
    path: SERVICE_PAGES[page],
    subject: `service:mail.${name}.subject`,
    paragraphs: [`service:mail.${name}.text`],
    button: `service:pages.${page}`,
  });

export const mailVisitBooked = mailAbout('booked', 'visits');
export const mailVisitCancelled = mailAbout('cancelled', 'visits');
export const mailServiceReport = mailAbout('service-report', 'reports');
export const mailHealthReport = mailAbout('health-report', 'reports');
