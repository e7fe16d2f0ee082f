// TP rate against FP rate. A tool is a circle and a model a diamond; each has a colour and a letter.

const COLOURS = 8;

const subjectClass = (card) => `subject-${card.subject % COLOURS}`;

const letterOf = (card) => (card.subject < 26 ? String.fromCharCode(65 + card.subject) : String(card.subject + 1));

function shape(card, x, y, radius) {
  const reach = radius * 1.3;
  return card.kind === "tool"
    ? svg("circle.shape", { cx: x, cy: y, r: radius })
    : svg("path.shape", { d: `M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z` });
}

const lettered = (card, x, y) => [shape(card, x, y, 9), svg("text.letter", { x, y }, letterOf(card))];

/** A subject's sign, to stand beside its name. */
const marker = (card) =>
  svg(`svg.marker.${subjectClass(card)}`, { viewBox: "0 0 24 24", "aria-hidden": "true" }, lettered(card, 12, 12));

const line = (selector, x1, y1, x2, y2) => svg(`line.${selector}`, { x1, y1, x2, y2 });

/** No denominator is not a zero, so a subject without both rates has no point. */
const plottable = (group) => group.cards.filter((card) => card.decided.tp && card.decided.fp);

function frame(left, top, size) {
  const [x, y] = [(rate) => left + rate * size, (rate) => top + (1 - rate) * size];
  const ground = [
    svg("rect.field", { x: left, y: top, width: size, height: size }),
    svg("path.worse", { d: `M${x(0)} ${y(0)}H${x(1)}V${y(1)}z` }),
  ];
  return { x, y, ground, diagonal: line("diagonal", x(0), y(0), x(1), y(1)) };
}

function thumbnail(group) {
  const { x, y, ground, diagonal } = frame(7, 7, 66);
  const point = (card) =>
    svg(`g.${subjectClass(card)}`, shape(card, x(card.decided.fp.value), y(card.decided.tp.value), 4));
  return svg("svg.thumbnail", { viewBox: "0 0 80 80", "aria-hidden": "true" }, ground, diagonal, plottable(group).map(point));
}

/** Signs that would hide each other move towards the middle, tied to their true place. */
function spread(points, middle) {
  const placed = [];
  for (const point of points) {
    const towards = Math.atan2(middle.y - point.y, middle.x - point.x);
    const isCrowded = (at) => placed.some((other) => Math.hypot(other.x - at.x, other.y - at.y) < 19);
    let at = point;
    for (let step = 0; step < 60 && isCrowded(at); step++) {
      const [angle, distance] = [towards + [0, 0.7, -0.7][step % 3], 30 + 20 * Math.floor(step / 3)];
      at = { x: point.x + distance * Math.cos(angle), y: point.y + distance * Math.sin(angle) };
    }
    placed.push(at);
  }
  return placed;
}

function plot(group) {
  const { x, y, ground, diagonal } = frame(56, 16, 290);
  const cards = plottable(group);
  const places = cards.map(({ decided }) => ({ x: x(decided.fp.value), y: y(decided.tp.value) }));
  const signs = spread(places, { x: x(0.45), y: y(0.55) });
  const layer = (draw) =>
    cards.map((card, index) =>
      svg(`g.${subjectClass(card)}`, { "data-subject": card.subject }, draw(card, places[index], signs[index])),
    );
  const intervals = ({ decided: { tp, fp }, worst }, at) => [
    line("interval", at.x, y(tp.low), at.x, y(tp.high)),
    line("interval", x(fp.low), at.y, x(fp.high), at.y),
    [tp.low, tp.high].map((end) => line("cap", at.x - 3, y(end), at.x + 3, y(end))),
    [fp.low, fp.high].map((end) => line("cap", x(end), at.y - 3, x(end), at.y + 3)),
    worst?.tp && worst.fp && line("to-worst", at.x, at.y, x(worst.fp.value), y(worst.tp.value)),
  ];
  const worstCase = ({ worst, kind }) =>
    worst?.tp && worst.fp && svg("g.worst", shape({ kind }, x(worst.fp.value), y(worst.tp.value), 5));
  const point = (card, _, sign) =>
    svg(
      "g.point",
      svg("title", `${card.label}: TP ${card.decided.tp.percent}, FP ${card.decided.fp.percent}`),
      lettered(card, sign.x, sign.y),
    );
  const tie = (_, at, sign) => [
    sign !== at && line("tie", at.x, at.y, sign.x, sign.y),
    sign !== at && svg("circle.true-place", { cx: at.x, cy: at.y, r: 2 }),
  ];
  const grid = [0, 25, 50, 75, 100].map((percent) => {
    const at = percent / 100;
    return [
      line("grid", x(at), y(0), x(at), y(1)),
      line("grid", x(0), y(at), x(1), y(at)),
      svg("text.tick", { x: x(at), y: y(0) + 24 }, `${percent}%`),
      svg("text.tick.left", { x: x(0) - 13, y: y(at) + 4 }, `${percent}%`),
    ];
  });
  const label = `TP rate against FP rate in ${group.title}. The table beside it has the same figures.`;
  return svg(
    "svg.plot",
    { viewBox: "0 0 364 352", role: "img", "aria-label": label },
    ground,
    grid,
    diagonal,
    svg("text.aside", { transform: `translate(${x(0.78)} ${y(0.72)}) rotate(-45)` }, "blind: 50% correct"),
    svg("text.axis", { x: x(0.5), y: 348 }, "FP rate: safe twins flagged"),
    svg("text.axis", { transform: `translate(10 ${y(0.5)}) rotate(-90)` }, "TP rate: flaws found"),
    layer(intervals),
    layer(worstCase),
    layer(tie),
    layer(point),
  );
}

function plotLegend(group) {
  const entry = (drawing, text) => el("span", svg("svg.marker", { viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing), text);
  const kinds = [...new Set(group.cards.map((card) => card.kind))];
  return el(
    "figcaption.note",
    kinds.map((kind) => entry(shape({ kind }, 12, 12, 6), kind)),
    entry([line("interval", 2, 12, 22, 12), line("cap", 2, 8, 2, 16), line("cap", 22, 8, 22, 16)], "95% interval"),
    plottable(group).some((card) => card.worst) && entry(svg("g.worst", shape({ kind: "tool" }, 12, 12, 5)), "worst case"),
  );
}
