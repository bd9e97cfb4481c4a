import { renderRemote } from '@portal/shared-ui/testing';
import { screen } from '@testing-library/react';
import { locales } from '../locales';
import { KeptLicenses } from './KeptLicenses';

it('names the cameras that an undo left, under their reasons', async () => {
  const kept = [
    ['Dock', 'undone_before'],
    ['Lobby', 'beneath_renewal'],
    ['Yard', 'undone_before'],
  ].map(([name, reason]) => ({ id: name, camera: { id: name, name }, reason }));
  const element = <KeptLicenses result={{ undone: 5, kept }} onClose={jest.fn()} />;
  await renderRemote({ routes: [{ path: '*', element }], locales }, {});

  await screen.findByText('Returned to the pool: 5. Still assigned: 3.');
  expect(screen.getByText(/^Returned once already/)).toHaveTextContent('Dock, Yard.');
  expect(screen.getByText(/^Renewed since/)).toHaveTextContent('Lobby.');
  expect(screen.queryByText(/days ago/)).toBeNull();
});
