import { createCache } from '@ant-design/cssinjs';

/**
 * antd counts the references to each style and drops it at zero, so every return to a remote would
 * generate its styles again. It has no option for this, so each new entry gets one extra reference.
 * That relies on the cache's private format, which this file's test checks.
 */
export const styleCache = createCache();

const update = styleCache.opUpdate.bind(styleCache);
styleCache.opUpdate = (key, change) =>
  update(key, (before) => {
    const after = change(before);
    if (before || !after) return after;
    const [references, style] = after as [number, unknown];
    return [references + 1, style];
  });
