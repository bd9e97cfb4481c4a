export const CUSTOMER_PAGES = {
  home: '/pages/customer',
  activate: '/pages/customer/activate',
  accessRequest: '/pages/customer/access-request',
  monitoring: '/pages/customer/monitoring',
  fullAccess: '/pages/customer/full-access',
} as const;

export const withToken = (path: string, token: string): string =>
  `${path}?token=${encodeURIComponent(token)}`;
