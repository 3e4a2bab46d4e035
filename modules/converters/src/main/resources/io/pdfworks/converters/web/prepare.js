// Runs once a page has settled. Bends its @page rules to the options, and says what is amiss.
function prepare(options) {
  const SIDES = ["top", "right", "bottom", "left"];
  const ROOM_FOR_A_LINE = 18;
  const POINTS_IN = { pt: 1, px: 0.75, in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pc: 12, em: 12, rem: 12 };
  // By this much the browser shrinks a page that is too wide, before it cuts it off.
  const MOST_SHRINKING = 1.5;

  const points = (length) => parseFloat(length) * POINTS_IN[length.replace(/^[-\d.]+/, "")];

  function* pageRulesOf(parent) {
    let rules;
    try {
      rules = parent?.cssRules ?? [];
    } catch {
      return; // a sheet from elsewhere, which did not load
    }
    for (const rule of rules) {
      if (rule instanceof CSSPageRule) yield rule;
      else if (!(rule instanceof CSSStyleRule)) yield* pageRulesOf(rule.styleSheet ?? rule);
    }
  }

  function resize(style) {
    const words = style.getPropertyValue("size").split(" ").filter(Boolean);
    if (words.length === 0) return;
    const lengths = words.map(points).filter(Number.isFinite);
    const name = words.find((word) => /^(?!auto|portrait|landscape)[a-z]/i.test(word));
    const isLandscape =
      options.orientation === "auto"
        ? words.includes("landscape") || lengths[0] > lengths[1]
        : options.orientation === "landscape";
    if (name && !options.isPaperGiven) {
      style.setProperty("size", `${name} ${isLandscape ? "landscape" : "portrait"}`);
      return;
    }
    const sides = lengths.length > 0 && !options.isPaperGiven ? lengths : options.paper;
    const ordered = sides.toSorted((a, b) => (isLandscape ? b - a : a - b));
    style.setProperty("size", ordered.map((side) => `${side}pt`).join(" "));
  }

  // Every character is escaped, so that none can end the string.
  const quoted = (text) =>
    `"${Array.from(text, (letter) => `\\${letter.codePointAt(0).toString(16)} `).join("")}"`;

  function marginBox(side) {
    const content = options[side].map(({ kind, text }) =>
      kind.startsWith("page") ? `counter(${kind})` : quoted(kind === "title" ? document.title : text),
    );
    return `@${side}-center { content: ${content.join(" ")} !important; white-space: pre-wrap;
      font: ${9 / options.scale}pt sans-serif; color: #444; unicode-bidi: plaintext }`;
  }

  if (document.title.trim() === "") document.title = options.title;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity && animation.playbackRate !== 0) {
      animation.finish();
    }
  }

  const lines = ["top", "bottom"].filter((side) => options[side].length > 0);
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
  const rules = sheets.flatMap((sheet) => [...pageRulesOf(sheet)]);
  for (const { style } of rules) {
    if (options.isPaperGiven || options.orientation !== "auto") resize(style);
    for (const side of SIDES) {
      const property = `margin-${side}`;
      const isTooNarrow = points(style.getPropertyValue(property)) < ROOM_FOR_A_LINE;
      if (side in options.margins || (lines.includes(side) && isTooNarrow)) {
        style.removeProperty(property);
      }
    }
  }
  const margins = Object.entries(options.margins).map(([side, size]) => `margin-${side}: ${size}pt;`);
  if (margins.length + lines.length > 0) {
    const ours = new CSSStyleSheet();
    ours.replaceSync(`@page { ${margins.join("")} ${lines.map(marginBox).join("")} }`);
    document.adoptedStyleSheets.push(ours);
  }

  // Only where the window is as wide as the paper can it tell what will be cut off.
  const isOnOurPaper =
    options.isPaperGiven || rules.every(({ style }) => /^(a4)?$/i.test(style.getPropertyValue("size")));
  const fit = (MOST_SHRINKING * innerWidth) / document.scrollingElement?.scrollWidth;
  return {
    brokenPictures: Array.from(document.images)
      .filter((image) => image.complete && image.naturalWidth === 0 && image.getAttribute("src"))
      .map((image) => (image.currentSrc || image.src).slice(0, 2000))
      .filter((address) => !/^data:image\/svg|\.svg\b/i.test(address)), // which may have no size
    lacksMarginBoxes: lines.length > 0 && !window.CSSMarginRule,
    fittingScale: isOnOurPaper && fit < 1 ? Math.max(10, Math.floor(100 * options.scale * fit)) : 0,
  };
}
