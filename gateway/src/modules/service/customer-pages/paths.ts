export const SERVICE_PAGES = {
  health: '/pages/customer/health',
  problem: '/pages/customer/problem',
  visits: '/pages/customer/visits',
  reports: '/pages/customer/reports',
} as const;
