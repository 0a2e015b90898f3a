// tgui-bridge/error.ts
class GraffitiError extends Error {
  name = "GraffitiError";
  code;
  constructor({ code, message }, options) {
    super(message, options);
    this.code = code;
  }
}

export { GraffitiError };
