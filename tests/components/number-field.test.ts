import { fireEvent, render, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import NumberField from '$lib/ui/kit/NumberField.svelte';

test('a refused number leaves the earlier value in force, not its own prefix', async () => {
  let value = 70;
  const onchange = (next) => view.rerender({ value: (value = next) });
  const view = render(NumberField, { label: 'Rate', value, min: 1, max: 999, onchange });
  const input = screen.getByLabelText('Rate');
  for (const typed of ['1', '10', '100', '1000']) await fireEvent.input(input, { target: { value: typed } });
  expect([value, input.value]).toEqual([70, '1000']);
  expect(screen.getByRole('alert').textContent).toContain('999');
});
