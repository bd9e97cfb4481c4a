import { demoAccount, pageOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const CONTACT = {
  support_first_name: 'Sam',
  support_last_name: 'Reed',
  support_email: 'help@dealer.example',
  support_phone: '4155550100',
};

async function show(writes) {
  const api = {
    'GET /cf/v1/dealer-management/tpp_config': () => CONTACT,
    'GET /api/v1/web/meta/get_timezones': () => [],
    'GET /bw/v1/user_hint_record/user_hint_records': () => pageOf([]),
    'GET /cf/v1/dealer-management/contact_methods': () => ({
      email: 'sam@dealer.example',
      sms: { is_available: true, number: null, unverified_number: null },
      push: { public_key: 'key', browsers: [] },
    }),
    ...writes,
  };
  return (await renderRemote({ routes, locales }, { path: '/user/profile', api })).user;
}
const originals = (save) => save.mock.calls.map(([{ body }]) => body.original);

it("saves only what changed in the support contact, and goes on from a colleague's change", async () => {
  const save = jest.fn(({ body }) => ({
    ...CONTACT,
    support_first_name: body.support_first_name,
    support_last_name: 'Theirs',
  }));
  const user = await show({ 'PUT /cf/v1/dealer-management/tpp_config': save });
  await user.type(await screen.findByDisplayValue('Sam'), 'i{Enter}');
  await user.type(await screen.findByDisplayValue('Theirs'), '!{Enter}');

  await waitFor(() => expect(save).toHaveBeenCalledTimes(2));
  expect(originals(save)).toEqual([{ support_first_name: 'Sam' }, { support_last_name: 'Theirs' }]);
});

it('saves only the personal details that changed', async () => {
  const { profile } = demoAccount();
  const save = jest.fn(() => profile);
  const user = await show({ 'PUT /api/v1/user/users/{id}': save });
  await user.type(await screen.findByDisplayValue(profile.first_name), 'a{Enter}');

  await waitFor(() => expect(save).toHaveBeenCalled());
  expect(originals(save)).toEqual([{ first_name: profile.first_name }]);
});
