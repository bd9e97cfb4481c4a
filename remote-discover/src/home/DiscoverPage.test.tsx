import { demoAccount, pageOf, renderRemote } from '@portal/shared-ui/testing';
import { screen } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const api = {
  'GET /cf/v1/dealer-management/resources': () => pageOf([]),
  'GET /cf/v1/dealer-management/license_summary': () => ({ trial_candidates: 4 }),
};

async function show(viewer) {
  const account = demoAccount(viewer);
  const shown = await renderRemote({ routes, locales }, { path: '/discover', api, account });
  await screen.findByText('Nothing to read yet');
  return shown;
}

it.each([
  [{}, true, true],
  [{ role: 'dealer_technician' }, true, false],
  [{ flags: { customer_subscription: false, free_trial: false } }, false, false],
])('shows %j only the offers that they may use', async (viewer, trial, subscription) => {
  await show(viewer);
  expect(screen.queryByLabelText('30-day free trial') !== null).toBe(trial);
  expect(screen.queryByLabelText('Earn every month') !== null).toBe(subscription);
});

it('turns the carousel round, and reads out one slide at a time', async () => {
  const { user } = await show();
  await user.click(screen.getByLabelText('Previous slide'));
  expect(screen.getByRole('group')).toHaveTextContent('Convert whenever you are ready');
  await screen.findByText('4 of your cameras can start a trial today.');
});
