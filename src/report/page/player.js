// The controls, the chart and the address, which are the same for both games.

const MISTAKES_LISTED = 10;
const data = JSON.parse(byId("data").textContent);
const view = data.game === "maxit" ? maxitView(data) : checkersView(data);
const last = data.trace.length;
const markIllegal = addMarks("illegal", shapes.cross, data.illegal && "the illegal move");
const moveChartCursor = drawChart(view.chart);
let current = 0;
let playTimer = null;
let addressTimer = null;

/** @param {View["chart"]} chart @returns {(count: number) => void} Moves the chart's cursor. */
function drawChart(chart) {
  const known = chart?.values.filter((value) => value !== null) ?? [];
  if (last === 0 || known.length === 0) return () => {};
  const low = Math.min(...known);
  const high = Math.max(...known);
  const plot = { left: 14 + 8 * Math.max(String(low).length, String(high).length), right: 590, top: 12, bottom: 104 };
  const x = (count) => plot.left + ((plot.right - plot.left) * count) / last;
  const y = (value) => plot.top + ((plot.bottom - plot.top) * (high - value)) / (high - low || 1);
  // The curve has a gap wherever the best is not proved.
  const steps = chart.values.map((value, count) => {
    if (value === null) return "";
    return (chart.values[count - 1] ?? null) === null ? `M${x(count)} ${y(value)}h1` : `H${x(count)}V${y(value)}`;
  });

  const svg = byId("chart");
  byId("outlook").hidden = false;
  byId("chart-title").textContent = chart.title;
  add(svg, "path", { class: "axis", d: `M${plot.left} ${plot.top - 6}V${plot.bottom + 6}H${plot.right}` });
  add(svg, "path", { class: "curve", d: steps.join("") });
  for (const value of new Set([low, high])) {
    add(svg, "text", { x: plot.left - 6, y: y(value) + 4, "text-anchor": "end" }, String(value));
  }
  add(svg, "text", { x: plot.left, y: 125 }, "start");
  add(svg, "text", { x: plot.right, y: 125, "text-anchor": "end" }, `move ${last}`);
  svg.addEventListener("click", (event) => {
    // A pixel can cover several moves, so a click near a drop goes to the move that made it.
    const clicked = pointOf(event).x;
    const near = view.mistakes.find(({ move }) => Math.abs(x(move) - clicked) < 3);
    seek(near?.move ?? Math.round(((clicked - plot.left) * last) / (plot.right - plot.left)));
  });
  const cursor = add(svg, "path", { class: "cursor" });
  return (count) => cursor.setAttribute("d", `M${x(count)} 2V${plot.bottom + 6}`);
}

/** Shows the board after `count` moves. @param {number} count */
function show(count) {
  current = Math.max(0, Math.min(last, count));
  const { standing, move, remark } = view.show(current);
  const illegal = current === last ? data.illegal : null;
  markIllegal([illegal?.square]);
  moveChartCursor(current);
  byId("slider").value = current;
  byId("standing").textContent = `Move ${current} of ${last}: ${standing}`;
  byId("move").textContent = move;
  byId("remark").textContent = illegal ? `${remark} Illegal: ${illegal.message}.` : remark;
}

function updateAddress() {
  clearTimeout(addressTimer);
  addressTimer = null;
  history.replaceState(null, "", `#move=${current}`);
}

/** Browsers limit how often a page may change its address, so a run of moves updates it late. */
function updateAddressSoon() {
  addressTimer ??= setTimeout(updateAddress, 400);
}

/** @param {number} count @param {boolean} [isOneOfMany] */
function seek(count, isOneOfMany = false) {
  pause();
  show(count);
  if (isOneOfMany) updateAddressSoon();
  else updateAddress();
}

function pause() {
  clearInterval(playTimer);
  playTimer = null;
  byId("play").textContent = "Play";
}

function togglePlay() {
  if (playTimer !== null) return seek(current);
  if (current === last) show(0);
  // A whole game takes about a minute at most.
  const interval = Math.max(40, Math.min(500, 30000 / last));
  const step = Math.ceil(last / 1500);
  byId("play").textContent = "Pause";
  playTimer = setInterval(() => {
    if (current + step >= last) return seek(last);
    show(current + step);
    updateAddressSoon();
  }, interval);
}

/** With no move in the address, an illegal answer opens at its fault and any other at the start. */
function followAddress() {
  const linked = /^#move=(\d+)$/.exec(location.hash);
  pause();
  show(linked ? Number(linked[1]) : data.illegal ? last : 0);
}

document.title = byId("title").textContent = data.title;
byId("verdict").textContent = data.verdict;
byId("verdict").classList.toggle("rejected", !data.is_accepted);
byId("summary").textContent = data.summary;
byId("slider").max = last;
for (const { move, label } of view.mistakes.slice(0, MISTAKES_LISTED)) {
  const button = document.createElement("button");
  button.textContent = label;
  button.addEventListener("click", () => seek(move));
  byId("mistakes").appendChild(document.createElement("li")).append(button);
}

byId("back").addEventListener("click", () => seek(current - 1));
byId("forward").addEventListener("click", () => seek(current + 1));
byId("play").addEventListener("click", togglePlay);
byId("slider").addEventListener("input", (event) => seek(Number(event.target.value), true));
byId("slider").addEventListener("change", updateAddress);
byId("board").addEventListener("pointermove", (event) => {
  const { x, y } = pointOf(event);
  byId("pointed").textContent = view.describe([Math.round(y), Math.round(x)]);
});
byId("board").addEventListener("pointerleave", () => (byId("pointed").textContent = ""));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const target = {
    ArrowLeft: current - 1,
    ArrowRight: current + 1,
    PageUp: current - 10,
    PageDown: current + 10,
    Home: 0,
    End: last,
  }[event.key];
  // Space presses a button that has the focus, and the browser keeps its own shortcuts.
  const isPlayKey = event.key === " " && event.target.tagName !== "BUTTON";
  if (event.altKey || event.ctrlKey || event.metaKey || (target === undefined && !isPlayKey)) return;
  event.preventDefault();
  if (isPlayKey) togglePlay();
  else seek(target, event.repeat);
});
followAddress();
