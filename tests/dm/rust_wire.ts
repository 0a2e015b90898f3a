/** The names that Rust types have on the wire, read from their source. */

/** A name on the wire, to its fields in alphabetical order. */
export type Shapes = Record<string, string[]>;

function body(source: string, declaration: string): string {
  const pattern = new RegExp(`^pub ${declaration}(?:<.*>)? \\{\\n([^]*?)^\\}`, 'm');
  const found = source.match(pattern);
  if (!found) throw new Error(`There is no ${declaration}`);
  return found[1].replace(/\/\/.*/g, '');
}

function fields(list: string): string[] {
  return [...list.matchAll(/(#\[serde\(skip\)\]\s*)?(?:pub )?(\w+):(?!:)/g)]
    .map(([, skipped, name]) => (skipped ? `skipped ${name}` : name))
    .sort();
}

/** A field that serde skips is given as `skipped name`. */
export function structFields(source: string, name: string): string[] {
  return fields(body(source, `struct ${name}`));
}

/** Variants are named in snake case, and their fields as `structFields` does. */
export function enumShapes(source: string, name: string): Shapes {
  const variants = body(source, `enum ${name}`).matchAll(/^ {4}([A-Z]\w*)(?: \{([^}]*)\})?,/gm);
  return Object.fromEntries(
    [...variants].map(([, variant, list]) => [
      variant.replace(/\B[A-Z]/g, '_$&').toLowerCase(),
      fields(list ?? ''),
    ]),
  );
}
