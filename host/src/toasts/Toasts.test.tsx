import { renderPage } from '@portal/shared-ui/testing';
import { act, screen } from '@testing-library/react';
import { Toasts } from './Toasts';

afterEach(() => jest.useRealTimers());

it('shows a toast for five seconds', async () => {
  const { host } = await renderPage(<Toasts />);
  jest.useFakeTimers();
  act(() => host.bus.publish('toast', { kind: 'error', text: 'Operation failed' }));

  act(() => jest.advanceTimersByTime(4999));
  expect(screen.getByRole('alert')).toHaveTextContent('Operation failed');
  act(() => jest.advanceTimersByTime(1));
  expect(screen.queryByRole('alert')).not.toBeInTheDocument();
});
