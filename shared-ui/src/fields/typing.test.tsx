import { fireEvent, screen, waitFor } from '@testing-library/react';
import { DayPicker, DayRangePicker } from '../dates';
import { Field, Form, SubmitButton } from '../form';
import { renderPage } from '../testing';
import { InputNumber } from '.';

jest.setTimeout(60_000);

async function showField(control, initial) {
  const onSubmit = jest.fn(async () => undefined);
  const { user } = await renderPage(
    <Form onSubmit={onSubmit} initialValues={{ field: initial }}>
      <Field name="field" label="Field">
        {control}
      </Field>
      <SubmitButton>Save</SubmitButton>
    </Form>,
  );
  const input = screen.getByLabelText('Field');
  // A tap on a touch screen leaves the focus in the field.
  const tapSave = () => fireEvent.click(screen.getByText('Save'));
  const expectSaved = (field) => waitFor(() => expect(onSubmit.mock.calls).toEqual([[{ field }]]));
  return { user, input, onSubmit, tapSave, expectSaved };
}

const dollars = <InputNumber precision={2} prefix="$" />;
const seconds = <InputNumber min={0} max={600} precision={0} />;

it.each([
  ['1,50', dollars, 1.5, '1.50'],
  ['$1,500', dollars, 1500, '1500.00'],
  ['６０', seconds, 60, '60'],
  ['2027-03-04', <DayPicker key="day" />, '2027-03-04', '2027-03-04'],
  ['2027年3月14日', <DayPicker key="day" />, '2027-03-14', '2027-03-14'],
])(
  'saves %j without a blur, and then shows how it was read',
  async (typed, control, value, shown) => {
    const { user, input, tapSave, expectSaved } = await showField(control);
    await user.type(input, typed);
    expect(input).toHaveValue(typed);
    tapSave();
    await expectSaved(value);
    await user.tab();
    expect(input).toHaveValue(shown);
  },
);

it.each([
  ['9000', seconds, 'Enter a whole number from 0 to 600', '90', 90],
  ['2.5', seconds, 'Enter a whole number from 0 to 600', '', null],
  ['03/04/2027', <DayPicker key="day" />, /year-month-day/, '2027/3/4', '2027-03-04'],
  ['2027-03-044', <DayPicker key="day" />, /year-month-day/, '', undefined],
])(
  'keeps %j, and saves nothing until it is put right',
  async (typed, control, hint, fix, value) => {
    const { user, input, onSubmit, tapSave, expectSaved } = await showField(control);
    await user.type(input, `${typed}{Enter}`);
    await user.tab();
    tapSave();
    expect(await screen.findByText(hint)).toBeInTheDocument();
    expect(input).toHaveValue(typed);
    expect(input).toHaveAccessibleDescription(hint);
    expect(onSubmit).not.toHaveBeenCalled();

    fireEvent.change(input, { target: { value: fix } });
    expect(screen.queryByText(hint)).not.toBeInTheDocument();
    tapSave();
    await expectSaved(value);
  },
);

it('steps a number with the arrow keys, as far as its limit', async () => {
  const { user, input, tapSave, expectSaved } = await showField(seconds, 598);
  await user.type(input, '{ArrowUp}{ArrowUp}{ArrowUp}');
  expect(input).toHaveValue('600');
  tapSave();
  await expectSaved(600);
});

it('takes a day from the calendar in place of a typed one', async () => {
  const { user, input, tapSave, expectSaved } = await showField(<DayPicker />);
  await user.type(input, '2027/3/4');
  fireEvent.click(await screen.findByTitle('2027-03-20'));
  await waitFor(() => expect(input).toHaveValue('2027-03-20'));
  tapSave();
  await expectSaved('2027-03-20');
});

it("doesn't turn a backward range around", async () => {
  const onChange = jest.fn();
  await renderPage(<DayRangePicker onChange={onChange} />);
  const type = (name, value) =>
    fireEvent.change(screen.getByPlaceholderText(name), { target: { value } });
  type('Start date', '2027-03-04');
  type('End date', '2027-03-01');
  expect(screen.getByText("The end can't be before the start")).toBeInTheDocument();
  type('End date', '2027/3/9');
  expect(onChange.mock.calls).toEqual([[['2027-03-04', '2027-03-09']]]);
});
