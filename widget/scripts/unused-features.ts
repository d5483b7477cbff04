// What the widget never asks of its libraries, as expressions in their source that are therefore
// constant. To use such a feature, delete its entry. The build fails when an upgrade has changed
// an expression, and the browser tests run on what is left.
import type { Constants } from "./fold-constants.ts";

const always = (value: string, ...expressions: string[]): Constants =>
  Object.fromEntries(expressions.map((expression) => [expression, value]));

export const UNUSED_IN_PREACT = {
  "class components": {
    ...always("false", "isClassComponent", "typeof update == 'function'"),
    ...always(
      "undefined",
      "newType.prototype",
      "newType.contextType",
      "type.defaultProps",
      "c.componentWillUpdate",
      "c.shouldComponentUpdate",
      "r.componentWillUnmount",
      "c.state",
      "c._nextState",
      "c._stateCallbacks",
      "EMPTY_ARR.push.apply(c._renderCallbacks, c._stateCallbacks)",
      "this._stateCallbacks.push(callback)",
      "this._nextState",
      "this.state",
      "assign(s, update)",
      "c._force",
      "markAsForce(newVNode)",
      "tmp && globalContext[tmp._id]",
      "c.base",
      "r.base",
      "vnode._component.base",
      "BaseComponent.prototype.forceUpdate",
      "BaseComponent.prototype.render",
    ),
  },
  "error boundaries": always(
    "undefined",
    "(component = vnode._component)",
    "ctor.getDerivedStateFromError",
    "component.componentDidCatch",
    "c._processingException",
    "c._pendingError",
    "clearProcessingException",
    "handled",
  ),
  "hydration and suspense": {
    ...always("false", "isHydrating"),
    ...always("null", "excessDomChildren", "replaceNode", "parentDom.firstChild"),
    ...always("0", "oldVNode._flags & MODE_SUSPENDED", "newVNode._flags & MODE_SUSPENDED"),
    ...always("0", "oldVNode._flags & MODE_HYDRATE"),
  },
  "raw HTML": {
    ...always("false", "i == 'dangerouslySetInnerHTML'"),
    ...always("undefined", "newHtml", "oldHtml"),
  },
  "math, foreignObject, template, progress, option and xlink": {
    ...always(
      "false",
      "nodeType == 'math'",
      "nodeType == 'foreignObject'",
      "newVNode.type == 'template'",
      "nodeType == 'progress'",
      "nodeType == 'option'",
    ),
    "name.replace(/xlink(H|:h)/, 'h').replace(/sName$/, 's')": "name",
  },
  "style as a string, in camel case or with bare numbers": {
    ...always("false", "typeof value == 'string'", "typeof oldValue == 'string'"),
    "key[0] == '-'": "true",
  },
  "capturing listeners": {
    "name != (name = name.replace(CAPTURE_REGEX, '$1'))": "false",
    "createEventProxy(true)": "undefined",
  },
  "defaultValue and defaultChecked": always(
    "false",
    "'defaultValue' in newProps",
    "'defaultChecked' in newProps",
  ),
  "browsers without promises": { "typeof Promise == 'function'": "true" },
  "refs that are functions": { "typeof ref == 'function'": "false" },
  "a context whose value is replaced": {
    "state._value == null": "false",
    ...always("undefined", "this.sub", "this.shouldComponentUpdate", "this.componentWillUnmount"),
    ...always("undefined", "Context.Consumer", "Context.Consumer.contextType"),
    ...always("undefined", "new Set()", "Context._contextRef", "state._context"),
  },
  "skipping a redraw when state was set and set back": {
    "!currentComponent._hasScuFromHooks": "false",
    "newVNode._original != oldVNode._original": "false",
  },
  "useEffect and useId": {
    "c.__hooks._pendingEffects.length": "0",
    "hooks._pendingEffects": "undefined",
    ...always("undefined", "hooks._pendingEffects.some(invokeCleanup)"),
    ...always("undefined", "hooks._pendingEffects.some(invokeEffect)", "options._root"),
  },
  "add-ons, such as devtools": always(
    "undefined",
    "options.vnode",
    "options.event",
    "options.debounceRendering",
    "prevDebounce",
    "state._factory",
    "options._hook",
    "options._skipEffects",
    "oldBeforeDiff",
    "oldBeforeRender",
    "oldAfterDiff",
    "oldCommit",
    "oldBeforeUnmount",
  ),
};

export const UNUSED_IN_SIGNALS = {
  "batch and createModel": always(
    "undefined",
    "recordBatchSnapshot(this)",
    "reconcileBatchSnapshots()",
    "capturedEffects",
  ),
  "options of a signal": always(
    "undefined",
    "options?.watched",
    "options?.unwatched",
    "options?.name",
    "this._watched",
    "this._unwatched",
    "this.name",
    '{ name: "sub" }',
  ),
  "a signal in place of its value": always(
    "undefined",
    "Signal.prototype.brand",
    "Signal.prototype.valueOf",
    "Signal.prototype.toString",
    "Signal.prototype.toJSON",
  ),
  "cleanup functions of effects, and `using`": {
    'typeof cleanup === "function"': "false",
    ...always("undefined", "(dispose as any)[Symbol.dispose]", "Effect.prototype.dispose"),
  },
};

/** Importing another of their exports fails the build, since it may need what was taken out. */
export const USED_EXPORTS = {
  preact: ["h", "Fragment", "render", "createContext", "options"],
  "preact/hooks": ["useState", "useRef", "useMemo", "useContext", "useLayoutEffect"],
  "@preact/signals-core": ["signal", "computed", "effect"],
};
