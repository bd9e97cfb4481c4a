import { textOfPdf } from '../../../testing/pdf';
import { ReportDocument } from './document';

it('prints every cell of a table whole, over as many pages as it takes', async () => {
  const cells = [
    'Back door\nWarehouse',
    'A name that is too long for one line of its cell',
    '大门',
  ];
  const pdf = await ReportDocument.render(
    { name: 'Dealer' },
    { title: 'Report', subtitle: 'June', language: 'en-US' },
    (document) => document.table(['Device', 'Site', 'Note'], Array(40).fill(cells)),
  );
  const row = 'Back door Warehouse A name that is too long for one line of its cell 大门';
  expect((await textOfPdf(pdf)).split(row)).toHaveLength(41);
});
