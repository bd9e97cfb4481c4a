import { renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import AssignDialog from './AssignDialog';

const API = '/cf/v1/dealer-management';

const step = (name, outcome) => ({
  camera: { id: name, name },
  site_name: 'Main',
  outcome,
  starts_on: '2026-03-01',
  ends_on: '2031-02-28',
});

async function show(available) {
  const [assign, topUp, onAssigned] = [
    jest.fn(() => ({ license_ids: ['a'] })),
    jest.fn(),
    jest.fn(),
  ];
  const steps = [step('Lobby', 'assign'), step('Yard', 'ineligible')];
  const api = {
    [`GET ${API}/license_options`]: () => ({ results: [] }),
    [`GET ${API}/license_assignments/preview`]: () => ({
      steps,
      needed: 1,
      available,
      fingerprint: 'seen',
    }),
    [`POST ${API}/license_assignments`]: assign,
    [`POST ${API}/cart/items`]: topUp,
  };
  const element = (
    <AssignDialog
      cameraIds={['Lobby', 'Yard']}
      sku="CORE-5Y"
      onAssigned={onAssigned}
      onClose={jest.fn()}
    />
  );
  const shown = await renderRemote({ routes: [{ path: '*', element }], locales }, { api });
  const submit = (await screen.findByText(/^(Assign|Add) 1 /)).closest('button');
  return { ...shown, submit, assign, topUp, onAssigned };
}

it("says which camera isn't eligible and why, and assigns only once it is left out", async () => {
  const { user, submit, assign, onAssigned } = await show(1);
  expect(screen.getByText('Yard').closest('tr')).toHaveTextContent("Third-party cameras can't");
  expect(submit).toBeDisabled();

  await user.click(screen.getByText(/^Leave out/));
  await user.click(submit);
  await waitFor(() => expect(onAssigned).toHaveBeenCalledWith(['a']));
  expect(assign.mock.calls[0][0].body).toMatchObject({
    skip_ineligible: true,
    fingerprint: 'seen',
  });
});

it('offers to buy what the pool lacks', async () => {
  const { user, host, submit, topUp } = await show(0);
  expect(submit).toHaveTextContent('Add 1 to the cart');
  await user.click(submit);
  await waitFor(() => expect(host.location.get().pathname).toBe('/license/store'));
  expect(topUp.mock.calls[0][0].body).toEqual({
    items: [{ sku: 'CORE-5Y', quantity: 1 }],
    add: true,
  });
});

it('counts a choice as unsaved work, which outlives an expired session', async () => {
  const { user, host } = await show(1);
  await user.click(screen.getByText(/^Leave out/));
  expect(host.holds).toContain('unsaved');
});
