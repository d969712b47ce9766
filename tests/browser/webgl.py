"""Scripts that count a page's WebGL contexts, or deny it any."""

WATCH_CONTEXTS = """
if (!window.contexts) {
  window.contexts = [];
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    if (kind !== "webgl2") return getContext.call(this, kind, ...options);
    if (window.noWebGL) return null;
    contexts.push(getContext.call(this, kind, ...options));
    return contexts.at(-1);
  };
}
undefined
"""
LIVE_CONTEXTS = "contexts.filter((gl) => !gl.isContextLost()).length"
