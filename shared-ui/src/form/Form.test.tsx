import { fireEvent, screen } from '@testing-library/react';
import { refusalOf, renderPage } from '../testing';
import { Field, Form, Input, SubmitButton } from '.';

const form = (props) => (
  <Form {...props}>
    <Field name="email" label="Email" rules={[{ required: true }]}>
      <Input />
    </Field>
    <SubmitButton>Save</SubmitButton>
  </Form>
);

it('counts as unsaved from the first keystroke until just before onDone', async () => {
  const holdsAtDone = [];
  const { host, user } = await renderPage(
    form({ onSubmit: async () => 'ok', onDone: () => holdsAtDone.push([...host.holds]) }),
  );
  await user.type(screen.getByLabelText('Email'), 'a');
  expect(host.holds).toEqual(['unsaved']);
  await user.click(screen.getByText('Save'));
  expect(holdsAtDone).toEqual([[]]);
});

it('shows a refusal beside the field that it names, and keeps the input', async () => {
  const onSubmit = () =>
    refusalOf(409, 'Refused', { fields: [{ field: 'email', message: 'Already in use' }] });
  const { host, user } = await renderPage(form({ onSubmit }));
  await user.type(screen.getByLabelText('Email'), 'a@b.example{Enter}');

  await screen.findByText('Already in use');
  expect(screen.getByLabelText('Email')).toHaveValue('a@b.example');
  expect(screen.queryByText('Refused')).not.toBeInTheDocument();
  expect(host.holds).toEqual(['unsaved']);
});

it('submits once for a double click', async () => {
  const onSubmit = jest.fn(() => new Promise(() => undefined));
  const { user } = await renderPage(form({ onSubmit, initialValues: { email: 'a' } }));
  await user.dblClick(screen.getByText('Save'));
  expect(onSubmit).toHaveBeenCalledTimes(1);
  expect(screen.getByText('Save').closest('button')).toBeDisabled();
});

it('ignores the Enter that ends an IME composition', async () => {
  await renderPage(form({ onSubmit: jest.fn() }));
  const pressEnter = (details) =>
    fireEvent.keyDown(screen.getByLabelText('Email'), { key: 'Enter', ...details });
  expect([pressEnter({ isComposing: true }), pressEnter({ keyCode: 229 }), pressEnter({})]).toEqual(
    [false, false, true],
  );
});
