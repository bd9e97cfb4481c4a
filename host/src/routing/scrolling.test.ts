import { createBus } from '../bus';
import { PortalHistory } from './portal-history';
import { handleScrolling } from './scrolling';

it('tells of scrolling at most once in 100 ms, and always of where it ended', () => {
  jest.useFakeTimers();
  const bus = createBus();
  const heard = [];
  bus.subscribe('scrolled', ({ y }) => heard.push(y));
  handleScrolling(new PortalHistory(() => false), bus);

  for (let y = 1; y <= 25; y++) {
    window.scrollY = y;
    window.dispatchEvent(new Event('scroll'));
    jest.advanceTimersByTime(10);
  }
  jest.advanceTimersByTime(100);
  expect(heard).toEqual([1, 10, 20, 25]);
});
