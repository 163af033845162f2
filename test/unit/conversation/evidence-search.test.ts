import { expect, it } from 'vitest';
import { EvidenceSearch } from '../../../src/study/conversation/evidence-search';
import { Project } from '../study/project';

const CODE = `class Agent:
    def reply(self, inputs):
        if not self.middlewares:
            events = self.run(
                inputs=inputs,
            )
        return events

    def run(self, inputs: Message | Result | Interrupt | None = None):
        if isinstance(inputs, Message):
            self.observe(inputs)
        return self.loop(inputs)
`;

it('quotes a call once, if the file’s own evidence was shown before the project’s', async () => {
  const study = await new Project({ 'agent.py': CODE }).open();
  const passage = { source: await study.sources.get('agent.py'), range: { start: 9, end: 12 } };
  const host = { language: () => 'en', onChange() {}, onError: expect.fail };
  const atHand = await study.evidence.atHand(passage, undefined, 'en');
  const search = new EvidenceSearch(host as never, study, passage, { question: 'Why?' });

  search.show(atHand);
  await search.done;

  expect(search.show(atHand).facts.filter(({ text }) => text.includes('self.run('))).toHaveLength(1);
});
