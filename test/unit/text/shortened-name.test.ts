import { expect, it } from 'vitest';
import { shortened } from '../../../src/core/text/shortened-name';

it.each([
  ['agent.py', 'agent.py'],
  ['_react_agent_base.py', '_reac…e.py'],
  ['智能体的记忆模块.py', '智能体….py'],
])('%s fits a width of ten as %s', (name, short) => {
  expect(shortened(name, 10)).toBe(short);
});
