import { dayFormatHint, numberFormatHint, readDay, readNumber } from './typed-values';

const dollars = { decimals: 2, unit: '$' };
const count = { decimals: 0, min: 1, max: 100_000 };

it.each([
  ['1,50', dollars, 1.5],
  ['2,5', dollars, 2.5],
  ['1,500', dollars, 1500],
  ['$ 1,500.25', dollars, 1500.25],
  ['１２。５', dollars, 12.5],
  ['.5', dollars, 0.5],
  ['2,5％', { decimals: 2, unit: '%' }, 2.5],
  [' １，５００ ', count, 1500],
  ['1 500', count, 1500],
  ['100000', count, 100_000],
])('reads the number %j', (typed, format, number) =>
  expect(readNumber(typed, format)).toBe(number),
);

it.each([
  ...[
    '1.500',
    '0,500',
    '1.500,25',
    '1,5,0',
    '1.005',
    '5%',
    '1$5',
    '1e3',
    '0x10',
    '5²',
    '-',
    '',
  ].map((typed) => [typed, dollars]),
  ...['1,50', '2.5', '1.000', '12,34,567', '1 5', '250000', '0', '-3'].map((typed) => [
    typed,
    count,
  ]),
  ['9007199254740993', {}],
])('refuses the number %j', (typed, format) => expect(readNumber(typed, format)).toBeUndefined());

it.each([
  '2027-03-04',
  '2027/3/4',
  '2027.03.04',
  '20270304',
  '2027年3月4日',
  '２０２７－０３－０４ ',
])('reads the day %j', (typed) => expect(readDay(typed)).toBe('2027-03-04'));

it.each(['03/04/2027', '27-03-04', '2027-02-29', '2027-13-01', '2027-03', '2027034', 'soon'])(
  'refuses the day %j',
  (typed) => expect(readDay(typed)).toBeUndefined(),
);

it('names the limit that was passed', () => {
  const limits = { min: '2027-01-01', max: '2027-12-31' };
  expect(readDay('2028-1-1', limits)).toBeUndefined();
  expect(dayFormatHint('2028-1-1', limits)['en-US']).toBe('Enter 2027-12-31 or an earlier day');
  expect(numberFormatHint(count)).toEqual({
    'en-US': 'Enter a whole number from 1 to 100,000',
    'zh-CN': '请输入 1 至 100,000 之间的整数',
  });
});
