// tgui-bridge/wasm/error.ts
class GraffitiError extends Error {
  name = "GraffitiError";
  code;
  constructor({ code, message }, options) {
    super(message, options);
    this.code = code;
  }
}
function fromWasm(thrown) {
  if (thrown instanceof Error)
    return thrown;
  const { code, message, ...options } = thrown;
  return new GraffitiError({ code, message }, options);
}

export { GraffitiError, fromWasm };
