// Runs dependency-cruiser, which reports success when it cannot read TypeScript and sees nothing.
import { cruise, format } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';

const { output } = await cruise(['src'], await extractOptions('./.dependency-cruiser.cjs'));
const report = await format(output, { outputType: 'err' });
console.log(report.output.trim());

const readSource = output.modules.some(({ source }) => source.endsWith('.ts'));
if (!readSource) console.error('The import rules saw no TypeScript module.');
process.exitCode = report.exitCode === 0 && readSource ? 0 : 1;
