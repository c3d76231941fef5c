import { writeMessageTypes } from './types.ts';

writeMessageTypes();
