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

it("repeats a long table's headings on each page, and loses no row", async () => {
  const columns = [
    { heading: 'Customer', share: 0.8 },
    { heading: 'Amount', share: 0.2, align: 'right' },
  ];
  const pdf = await ReportDocument.render(
    { name: 'Dealer' },
    { title: 'Statement', subtitle: 'June', language: 'en-US' },
    (document) => document.longTable(columns, Array(100).fill(['Bakery', '$1.00'])),
  );
  const text = await textOfPdf(pdf);
  expect(text.match(/Bakery \$1\.00/g)).toHaveLength(100);
  expect(text.match(/Customer Amount/g)).toHaveLength(3);
});
