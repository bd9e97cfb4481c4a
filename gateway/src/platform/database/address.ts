// node-postgres and libpq, which psql and pg_dump use, read the TLS options of an address differently.
// Here an address means what it means to libpq.

/** Keeps the rest as it is: libpq reads no `+` as a space, and an address may lack a host. */
function editOptions(address: string, edit: (options: URLSearchParams) => void): string {
  const [, base = '', query] = /^([^?]*)\??(.*)$/s.exec(address) ?? [];
  const options = new URLSearchParams(query);
  edit(options);
  return options.size > 0 ? `${base}?${options.toString().replaceAll('+', '%20')}` : base;
}

/** Replaces the two spellings that only node-postgres knows. */
export const addressForLibpq = (address: string): string =>
  editOptions(address, (options) => {
    options.delete('uselibpqcompat');
    if (options.get('sslmode') !== 'no-verify') return;
    options.set('sslmode', 'require');
    options.delete('sslrootcert');
  });

export const addressForNode = (address: string): string =>
  editOptions(addressForLibpq(address), (options) => {
    const authority = options.get('sslrootcert');
    // Node's own authorities sign for anyone, so the host's name has to be checked too.
    if (authority === 'system' || (!authority && options.get('sslmode') === 'verify-ca')) {
      options.delete('sslrootcert');
      options.set('sslmode', 'verify-full');
    }
    if (options.has('sslmode')) options.set('uselibpqcompat', 'true');
  });
