import { createCache } from '@ant-design/cssinjs';

/**
 * antd counts the users of each style and drops it with the last one, so every return to a remote
 * would generate its styles again. Here each count starts at one, which nobody gives back.
 */
export const styleCache = createCache();

const update = styleCache.opUpdate.bind(styleCache);
styleCache.opUpdate = (key, change) =>
  update(key, (before) => {
    const after = change(before);
    return after && !before ? [after[0] + 1, after[1]] : after;
  });
