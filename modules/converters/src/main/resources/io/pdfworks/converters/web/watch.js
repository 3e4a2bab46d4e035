// Runs in each frame before the page's own scripts, and keeps track of the work that they put off.
function watch(timestamp) {
  const LONGEST_AWAITED_DELAY = 3000;
  const LONGEST_SILENCE = LONGEST_AWAITED_DELAY + 200;
  const LONGEST_WAIT = 5000;
  const POLL = 25;

  const { Date: RealDate, Promise, setTimeout, pdfworksNotFollowed } = window;
  const now = performance.now.bind(performance);
  const due = new Set();
  let isFrozen = false;
  let isLeaving = false;
  let changedAt = 0;
  let loadedAt;

  function track(start, cancel, kind, repeats) {
    const [realStart, realCancel] = [window[start], window[cancel]];
    window[start] = (work, delay, ...rest) => {
      if (typeof work !== "function") return realStart(work, delay);
      const run = (...given) => {
        if (!repeats) due.delete(kind + id);
        if (!isFrozen) work.apply(window, given);
      };
      const id = realStart(run, delay, ...rest);
      if (!(delay > LONGEST_AWAITED_DELAY)) due.add(kind + id);
      return id;
    };
    window[cancel] = (id) => {
      due.delete(kind + id);
      realCancel(id);
    };
  }
  track("setTimeout", "clearTimeout", "timer", false);
  track("setInterval", "clearInterval", "timer", true);
  track("requestAnimationFrame", "cancelAnimationFrame", "frame", false);
  track("requestIdleCallback", "cancelIdleCallback", "idle", false);

  // Paper shows all at once, so whatever waits to be scrolled into view is in view.
  window.IntersectionObserver = class extends IntersectionObserver {
    constructor(callback, options) {
      super(callback, { ...options, rootMargin: "1000000px" });
    }
    observe(target) {
      super.observe(target);
      requestAnimationFrame(() => requestAnimationFrame(() => {}));
    }
  };

  const lead = timestamp - RealDate.now();
  const clock = () => RealDate.now() + lead;
  window.Date = new Proxy(RealDate, {
    apply: () => new RealDate(clock()).toString(),
    construct: (_, given, target) =>
      Reflect.construct(RealDate, given.length > 0 ? given : [clock()], target),
    get: (_, name) => (name === "now" ? clock : RealDate[name]),
  });

  window.print = window.close = window.alert = () => {};

  // Once begun, even a navigation that fails would end the reading of this page.
  window.navigation?.addEventListener("navigate", (event) => {
    const { url, sameDocument } = event.destination;
    if (sameDocument || window !== top) return;
    const isOutside = !url.startsWith(origin + "/");
    if (isOutside) pdfworksNotFollowed(url);
    if (isOutside || isFrozen || event.navigationType === "reload") event.preventDefault();
    else isLeaving = true;
  });

  new MutationObserver(() => (changedAt = now())).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });

  const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

  function redirectsSoon() {
    const order = document.querySelector('meta[http-equiv="refresh" i]')?.content ?? "";
    return /^\s*[0-3]\s*[;,]/.test(order) && !order.includes("//");
  }

  async function settle() {
    while (document.readyState !== "complete") await pause(POLL / 5);
    loadedAt ??= changedAt = now();
    for (;;) {
      document.documentElement?.getBoundingClientRect(); // layout is what asks for fonts
      await document.fonts.ready;
      await pause(0);
      if (due.size === 0 && !isLeaving && !redirectsSoon()) return true;
      if (now() - changedAt > LONGEST_SILENCE) return true;
      if (now() - loadedAt > LONGEST_WAIT) return false;
      await pause(POLL);
    }
  }

  window[Symbol.for("pdfworks")] = { settle, freeze: () => (isFrozen = true) };
}
