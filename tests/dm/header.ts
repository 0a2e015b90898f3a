/** The DM header's macros, and the exports that each calls, as SpacemanDMM's parser expands them. */
import { HEADER, inspect, project, read } from './project.js';

export const header = read(HEADER);

export const macros = [...header.matchAll(/^#define (aphelion_\w+)\((.*?)\) /gm)].map(
  ([, name, list]) => ({
    name,
    parameters: list === '...' ? [] : list.split(', '),
  }),
);

/** Each proc's `call_ext` calls, as [export, argument count]. */
export const parse = (code: string): Record<string, [string, number][]> =>
  inspect('dm_calls.py', project([HEADER, 'code.dm'], { 'code.dm': `${code}\n` }));

export const uses = parse(
  macros
    .map(
      ({ name, parameters }, at) =>
        `/proc/use${at}(${parameters})\n\treturn ${name}(${parameters})`,
    )
    .join('\n'),
);
