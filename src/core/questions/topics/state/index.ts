export { assignedMember } from './assigned-member';
export { counter } from './counter';
export { flag } from './flag';
export { pairedFields } from './paired-fields';
export { passedMember } from './passed-member';
export { testedMember } from './tested-member';
