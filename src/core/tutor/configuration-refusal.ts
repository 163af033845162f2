import { Refusal } from '../refusal';

/** A refusal that another address, key or model would mend. For any other, offering the set-up misleads. */
export class ConfigurationRefusal extends Refusal {}
