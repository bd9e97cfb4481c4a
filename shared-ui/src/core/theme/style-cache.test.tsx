import { createCache, StyleProvider } from '@ant-design/cssinjs';
import { render } from '@testing-library/react';
import { Button } from 'antd';
import { styleCache } from './style-cache';

function entriesWhileMountedAndAfter(cache) {
  const { unmount } = render(
    <StyleProvider cache={cache}>
      <Button>Save</Button>
    </StyleProvider>,
  );
  const whileMounted = cache.cache.size;
  unmount();
  return [whileMounted, cache.cache.size];
}

it("keeps a component's styles after it unmounts, which antd's own cache doesn't", () => {
  const [generated, keptByAntd] = entriesWhileMountedAndAfter(createCache());
  expect(keptByAntd).toBeLessThan(generated);
  expect(entriesWhileMountedAndAfter(styleCache)).toEqual([generated, generated]);
});
