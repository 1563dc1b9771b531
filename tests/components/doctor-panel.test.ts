import { cleanup, render, screen } from '@testing-library/svelte';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { diagnose } from '../../src/lib/search/repair/doctor.ts';
import DoctorPanel from '../../src/lib/ui/pages/editor/repair/DoctorPanel.svelte';
import { t } from '../../src/lib/ui/pages/editor/repair/doctor-text.ts';
import { board, settledField } from '../support/boards.ts';

vi.mock('../../src/lib/ui/app/searching.ts', () => ({
  search: (_, question) => diagnose(question)
}));

test('the doctor shows every symptom and change on any field', () =>
  fc.assert(
    fc.asyncProperty(settledField('RGBYO', 5), async (field) => {
      cleanup();
      const editor = { start: field, rules: DEFAULT_RULES, reachable: [], player: { step: 0 } };
      render(DoctorPanel, { editor, onmark: () => {} });
      const { links, left, symptoms, fixes } = await diagnose({ field, rules: DEFAULT_RULES });
      await screen.findByText(t.stops(links, left));
      expect(screen.queryAllByRole('button')).toHaveLength(symptoms.length + fixes.length);
    }),
    { numRuns: 10, examples: [[board('RR....')], [board('GG..../RRRR..')]] }
  ));

test('groups of one colour that pop together are counted', () => {
  expect(t.symptoms.together(['Red', 'Red', 'Blue'], 0)).toMatch(/^2 red groups and blue pop together/);
});
