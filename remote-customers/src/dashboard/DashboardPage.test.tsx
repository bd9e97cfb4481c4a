import { renderRemote } from '@portal/shared-ui/testing';
import { fireEvent, screen } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const none = { total: 0, online: 0, offline: 0, restricted: 0 };
const dashboard = {
  customers: { total: 3, restricted: 1 },
  sites: { ...none, total: 3, online: 2, not_recording: 1, waiting: 0 },
  cameras: { total: 1500, online: 1400, offline: 7, restricted: 93 },
  bridges: none,
  nvrs: none,
  unread: null,
  attention: [{ id: 'new', count: 2, text: 'things of a new kind', tone: 'warn', link: '/later' }],
  health: [
    { day: '2026-06-13', uptime: 0.5, devices: 10 },
    { day: '2026-06-14', uptime: null, devices: 0 },
    { day: '2026-06-15', uptime: 0.995, devices: 1407 },
  ],
};

const show = () =>
  renderRemote(
    { routes, locales },
    { path: '/dashboard', api: { 'GET /cf/v1/dealer-management/dashboard': () => dashboard } },
  );
const hrefOf = async (text) => (await screen.findByText(text)).closest('a')?.getAttribute('href');

it('leads from each figure to its list, also for a kind of item that it has never met', async () => {
  await show();
  expect(await hrefOf('7 offline')).toBe('/customers/devices?kind=camera&online=offline');
  expect(await hrefOf('1 not recording')).toBe('/customers/sites?health=not_recording');
  expect(screen.queryByText(/not reporting yet/)).toBeNull();
  expect(await hrefOf('Restricted Access')).toBe('/customers?access=restricted');
  expect(await hrefOf('things of a new kind')).toBe('/later');
  expect(await hrefOf('93 restricted')).toBe('/customers/devices?kind=camera&online=restricted');
  expect(screen.queryByText('Unacknowledged')).toBeNull();
});

it('reads out each day of the chart, and invents nothing for a day without samples', async () => {
  await show();
  const days = await screen.findByLabelText('Fleet health', { selector: 'input' });
  expect(days).toHaveAttribute('aria-valuetext', 'Jun 15, 2026: 99.5% of 1,407 devices online');
  fireEvent.change(days, { target: { value: '1' } });
  expect(days).toHaveAttribute('aria-valuetext', 'Jun 14, 2026: Not measured');
});
