// Prints the sum of reports/counts, and fails if anything failed. With `failed`, just that number.
import { addCounts, formatCounts, readAllCounts } from './counts.mjs';

const total = addCounts(readAllCounts());
console.log(process.argv[2] === 'failed' ? String(total.failed) : formatCounts(total));
process.exitCode = total.failed > 0 ? 1 : 0;
