import { noResponseError } from '@portal/shared-contracts/api';
import { refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const REGISTER = 'POST /api/v1/dealer/dealer/register';
const INVITATION = 'GET /api/v1/dealer/dealer/invitation';
const VALIDATE = 'GET /cf/v1/external/master_key_validation';
const LINK = '/register?email=YWJ+QHguZXhhbXBsZQ==&tpp=VFAxMjM0NTY3&jwt=token';
const PASSWORD = 'Another#Pass1';

const show = (path, api) => renderRemote({ routes, locales }, { path, api, account: null });
const unreachable = () => Promise.reject(noResponseError(false));
const button = (text) => screen.getByText(text).closest('button');

async function fill(user, label, text) {
  await user.click(await screen.findByLabelText(label));
  await user.paste(text);
}

afterEach(() => sessionStorage.clear());

describe('an invitation', () => {
  const valid = { [INVITATION]: () => ({ state: 'valid' }) };
  async function accept(user) {
    await fill(user, 'Password', PASSWORD);
    await fill(user, 'Confirm password', PASSWORD);
    await user.click(screen.getByLabelText(/I agree/));
    await user.click(button('Set password and sign in'));
  }

  it('ticks each rule as it is met, checks on blur, and needs the terms', async () => {
    const { host, user } = await show(LINK, valid);
    await fill(user, 'Password', 'abcD');
    expect(screen.getByLabelText('Email')).toHaveValue('ab~@x.example');
    await waitFor(() => expect(screen.getAllByLabelText('Met')).toHaveLength(2));
    expect(screen.getByLabelText('Password')).not.toBeInvalid();

    await fill(user, 'Confirm password', 'other');
    await waitFor(() => expect(screen.getByLabelText('Password')).toBeInvalid());
    await user.keyboard('{Enter}');
    await screen.findByText('The passwords do not match');
    await screen.findByText('You must agree to the terms.');
    expect(host.api.call.mock.calls.map(([id]) => id)).toEqual([INVITATION]);
  });

  it('sends the token without credentials, and signs in as whom the gateway names', async () => {
    const register = jest.fn(() => ({ username: 'real@x.example', tpp_number: 'TP7654321' }));
    const signIn = jest.fn(() => ({ token: 't', expire: 1 }));
    const { host, user } = await show(LINK, {
      ...valid,
      [REGISTER]: register,
      'POST /auth/': signIn,
    });
    await accept(user);

    await waitFor(() => expect(host.location.get().pathname).toBe('/discover'));
    expect(register).toHaveBeenCalledWith(
      {
        body: { user: { username: 'ab~@x.example', password: PASSWORD }, tpp_number: 'TP1234567' },
      },
      { credentials: false, headers: { Authorization: 'Bearer token' } },
    );
    expect(signIn.mock.calls[0][0].body.username).toBe('dealer;TP7654321;real@x.example');
    expect(host.toasts).toEqual([{ kind: 'success', text: 'Operation succeeded' }]);
  });

  it.each([
    ['Try later', () => refusalOf(429, 'Try later')],
    ['Operation failed', unreachable],
  ])('toasts "%s", and keeps what was typed', async (text, answer) => {
    const { host, user } = await show(LINK, { ...valid, [REGISTER]: answer });
    await accept(user);
    await waitFor(() => expect(host.toasts).toEqual([{ kind: 'error', text }]));
    await waitFor(() => expect(button('Set password and sign in')).toBeEnabled());
    expect(screen.getByLabelText('Password')).toHaveValue(PASSWORD);
  });

  it('offers a resend once it has expired', async () => {
    const resend = jest.fn(() => ({})).mockImplementationOnce(unreachable);
    const { user } = await show(LINK, {
      [INVITATION]: () => ({ state: 'expired' }),
      'POST /api/v1/dealer/dealer/resend_activation': resend,
    });
    await user.click(await screen.findByText('Resend the email'));
    await screen.findByText('Something went wrong. Please try again later');
    await user.click(button('Resend the email'));
    await screen.findByText(/a new one is on its way/);
    expect(resend.mock.lastCall[0]).toEqual({ body: { email: 'ab~@x.example' } });

    resend.mockReturnValueOnce({ limit_reached: true });
    await user.click(button('Resend the email'));
    await screen.findByText(/^No new email was sent/);
    expect(screen.queryByText(/on its way/)).toBeNull();
  });
});

it('validates a master key, and says how that went', async () => {
  const validate = jest
    .fn(() => ({ valid: true, signup_url: 'https://signup.example/' }))
    .mockImplementationOnce(unreachable)
    .mockReturnValueOnce({ valid: false });
  const { host, user } = await show('/signup/validate', { [VALIDATE]: validate });
  await user.click(await screen.findByLabelText('I have a master license key'));
  await fill(user, 'Master license key', '  ');
  expect(button('Validate')).toBeDisabled();

  await user.keyboard('K');
  await user.click(button('Validate'));
  await waitFor(() =>
    expect(host.toasts).toEqual([{ kind: 'error', text: 'invalid master license key' }]),
  );
  await user.click(button('Validate'));
  await screen.findByText('The master license key you entered is invalid. Please re-enter.');
  await user.click(button('Validate'));
  await screen.findByText('Your master license key is valid!');
  expect(screen.getByText('Sign up as a dealer').closest('a')).toHaveAttribute(
    'href',
    'https://signup.example/',
  );

  await user.click(screen.getByLabelText('I do not have one'));
  expect(screen.queryByLabelText('Master license key')).toBeNull();
  expect(screen.getByText('About the partner program').closest('a')).toHaveAttribute(
    'href',
    '/signup/info',
  );
});

it("shows the status as unknown once the gateway can't be reached", async () => {
  const components = [{ id: 'mail', condition: 'outage' }];
  const read = jest
    .fn(unreachable)
    .mockReturnValueOnce({ checked_at: '2026-06-15T19:00:00Z', components, incidents: [] });
  const { host } = await show('/status', { 'GET /api/v1/web/status': read });
  await screen.findByText('Something is down');

  host.bus.publish('reconnected');
  await screen.findByText(/The status is unknown/);
  expect(screen.getAllByText('Unknown')).toHaveLength(5);
});
