import { noResponseError } from '@portal/shared-contracts/api';
import { refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const show = (answer, options) =>
  renderRemote(
    { routes, locales },
    { path: '/login', account: null, api: { 'POST /auth/': answer }, ...options },
  );

async function signIn(user) {
  for (const [label, text] of [
    ['TPP number', 'TP1234567'],
    ['Username or email', ' Admin '],
    ['Password', ' secret '],
  ]) {
    await user.click(screen.getByLabelText(label));
    await user.paste(text);
  }
  await user.keyboard('{Enter}');
}

it('sends the tidied login name, and goes on to the redirect', async () => {
  const answer = jest.fn(() => ({ token: 't', expire: 1 }));
  const { host, user } = await show(answer, { path: '/login?redirect=%2Falerts%3Fq%3D1' });
  await signIn(user);

  await waitFor(() =>
    expect(host.location.get()).toMatchObject({ pathname: '/alerts', search: '?q=1' }),
  );
  expect(answer.mock.calls[0][0]).toEqual({
    body: { username: 'dealer;TP1234567;admin', password: 'secret' },
  });
});

it("asks for each missing field, and clears a field's error on typing", async () => {
  const { host, user } = await show(jest.fn());
  await user.type(screen.getByLabelText('TPP number'), '12{Enter}');

  await screen.findByText('Please enter a valid TPP number');
  await screen.findByText('Please enter your password');
  await user.type(screen.getByLabelText('Password'), 'x');
  await waitFor(() => expect(screen.getByLabelText('Password')).not.toBeInvalid());
  expect(screen.getByLabelText('Username or email')).toBeInvalid();
  expect(host.api.call).not.toHaveBeenCalled();
});

it.each([
  ['Your account is locked.', () => refusalOf(423, 'x')],
  ['Your account is not active.', () => refusalOf(408, 'x')],
  ['Username, password or TPP Number is incorrect.', () => refusalOf(401, 'x')],
  ['Timeout, please try again!', () => Promise.reject(noResponseError(true))],
])('says "%s"', async (message, answer) => {
  const { user } = await show(answer);
  await signIn(user);
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});
