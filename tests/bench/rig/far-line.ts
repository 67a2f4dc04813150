// A program: the line to a distant database, apart from the benchmark, whose own delays would lengthen it.
import { slowLine } from '../../fixtures/slow-line.ts';

const ROUND_TRIP_MS = 2;

process.send!((await slowLine(Number(process.argv[2]), ROUND_TRIP_MS)).port);
