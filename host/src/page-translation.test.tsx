import { act, render } from '@testing-library/react';
import { survivePageTranslation } from './page-translation';

beforeAll(survivePageTranslation);

const Line = ({ mark = false, lead = true, count = 1 }) => (
  <p>
    {mark && <b>!</b>}
    {lead && 'cameras: '}
    {count}
    <i>.</i>
  </p>
);

describe.each([
  ['replaces a text', (text, font) => text.replaceWith(font)],
  ['inserts before a text, then removes it', (text, font) => [text.before(font), text.remove()]],
  ['inserts after a text, then removes it', (text, font) => [text.after(font), text.remove()]],
])('after a translator that %s', (_, swap) => {
  it.each([
    ['removes', { lead: false }, '[1].'],
    ['inserts before', { mark: true }, '![cameras: ][1].'],
    ['changes', { count: 2 }, '[cameras: ]2.'],
  ])('React %s the right text', async (_, props, expected) => {
    const { container, rerender } = render(<Line />);
    for (const text of [...container.firstChild.childNodes].filter((node) => node instanceof Text))
      swap(text, Object.assign(document.createElement('font'), { textContent: `[${text.data}]` }));
    await act(async () => {});

    await act(async () => rerender(<Line {...props} />));
    expect(container.textContent).toBe(expected);
  });
});

it('still refuses to remove an element from a parent that it is not in', () => {
  expect(() => document.body.removeChild(document.createElement('p'))).toThrow('not a child');
});
