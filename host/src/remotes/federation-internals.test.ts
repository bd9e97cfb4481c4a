import { createInstance } from '@module-federation/enhanced/runtime';
import { clearFailedShare, unregisterRemote } from './federation-internals';

const SHARE = { version: '1.0.0', shareConfig: { singleton: true, requiredVersion: false } };

function hostSharing(name, get) {
  const host = createInstance({ name, remotes: [], shareStrategy: 'loaded-first' });
  host.registerShared({ library: { ...SHARE, get } });
  return host;
}

function remoteRuntime(name, shareScope) {
  const runtime = createInstance({
    name,
    remotes: [],
    shareStrategy: 'loaded-first',
    shared: { library: SHARE },
  });
  runtime.initShareScopeMap('default', shareScope);
  return runtime;
}

/** Loads a container that, like a built one, has a runtime of its own and uses the host's share. */
function loadRemote(host, name, label) {
  let runtime;
  globalThis[name] = {
    init(shareScope) {
      runtime = remoteRuntime(name, shareScope);
    },
    async get() {
      const library = (await runtime.loadShare('library'))();
      return () => ({ label, library });
    },
  };
  host.registerRemotes([{ name, entry: `http://localhost/${name}.js`, type: 'global' }]);
  return host.loadRemote(name);
}

const tracesOf = (host, name) => ({
  instance: __FEDERATION__.__INSTANCES__.some((instance) => instance.name === name),
  shares: name in __FEDERATION__.__SHARE__,
  registration: host.options.remotes.some((remote) => remote.name === name),
  module: host.moduleCache.has(name),
});

it("drops every trace of a remote, and keeps the host's share", async () => {
  const get = jest.fn(async () => () => 'shared code');
  const host = hostSharing('first_host', get);
  await loadRemote(host, 'remote_a', 'first');
  expect(Object.values(tracesOf(host, 'remote_a'))).toEqual([true, true, true, true]);

  unregisterRemote(host, 'remote_a');

  expect(Object.values(tracesOf(host, 'remote_a'))).toEqual([false, false, false, false]);
  expect(await loadRemote(host, 'remote_a', 'second')).toEqual({
    label: 'second',
    library: 'shared code',
  });
  expect(get).toHaveBeenCalledTimes(1);
});

it('lets a share that failed to load be loaded again', async () => {
  const get = jest.fn(async () => () => 'shared code').mockRejectedValueOnce(new Error('Offline'));
  const host = hostSharing('second_host', get);
  const remote = remoteRuntime('remote_b', host.shareScopeMap.default);
  await expect(remote.loadShare('library')).rejects.toThrow('Offline');
  // If this stops failing, the runtime retries by itself and clearFailedShare can go.
  await expect(remote.loadShare('library')).rejects.toThrow('Offline');

  clearFailedShare(host, 'library');

  expect((await remote.loadShare('library'))()).toBe('shared code');
});
