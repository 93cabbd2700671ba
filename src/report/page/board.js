// Draws the part of a scene that is in view. One unit is one cell.
// The user's text is only ever set as text.

"use strict";

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => document.getElementById(id);
const scene = JSON.parse(byId("data").textContent);

/** With more cells across than this, the pieces are drawn as the pixels of a canvas. */
const MAX_DETAILED_SPAN = 100;
/** The rest are in pixels. A board whose cells or values would not be legible opens on a close-up. */
const LEGIBLE = { cell: 12, font: 6.5 };
const CLOSE_UP = { cell: 38, font: 12 };
/** A smaller label is left out, and a smaller highlight is enlarged. */
const SMALLEST_FONT = 5.5;
const SMALLEST_HIGHLIGHT = 14;
const INDEX_MARGIN = 28;
/** The radius of a highlight's dot, and the width of a line, in the overview's own pixels. */
const DOT_RADIUS = 9;
const OVERVIEW_LINE_WIDTH = 3;

const edge = scene.first_index - 0.5 - scene.padding;
const wholeSpan = scene.size + 2 * scene.padding;
/** Pieces stand two cells apart, and a finer image of them would show a moiré when it is shrunk. */
const cellsPerPixel = scene.size > MAX_DETAILED_SPAN ? 2 : 1;
const pixelsAcross = Math.ceil(scene.size / cellsPerPixel);
const pixelArea = { x: edge + scene.padding, y: edge + scene.padding, width: pixelsAcross * cellsPerPixel, height: pixelsAcross * cellsPerPixel };
/** The cell at the centre, and how many cells fit across. */
const view = { row: 0, column: 0, span: wholeSpan };
let boardPixels = 1;
let movesShown = 0;
let pointer = null;

/** @param {number} value @param {number} least @param {number} most @returns {number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The smallest width of a cell that gives at least this cell size and this font size for its value. @param {{cell: number, font: number}} least @returns {number} */
const cellWidthFor = ({ cell, font }) => Math.max(cell, ...scene.layers.filter((layer) => layer.is_label_a_value).map((layer) => font / layer.font_size));

/** The larger of the distances in rows and in columns. @param {number[]} spot A row and a column. @returns {number} */
const distanceFromCentre = ([row, column]) => Math.max(Math.abs(row - view.row), Math.abs(column - view.column));

/** @param {Element} element @param {Object} attributes @returns {Element} */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Appends an SVG element.
 * @param {Element} parent @param {string} tag @param {Object} attributes @param {string} [text]
 * @returns {SVGElement}
 */
function add(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.textContent = text;
  return parent.appendChild(setAttributes(element, attributes));
}

/** Where a pointer is, in a drawing's units. @param {MouseEvent} event @param {SVGElement} drawing @returns {DOMPoint} */
function pointOf(event, drawing) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
}

/** A mark is [row, column, from, until, label]. @param {Array} mark @returns {boolean} */
const isShown = (mark) => mark[2] <= movesShown && (mark[3] === null || movesShown < mark[3]);

const layers = scene.layers.map((layer) => ({
  ...layer,
  group: add(byId("board"), "g", { class: layer.role === "highlight" ? `${layer.class} highlight` : layer.class }),
  /** The element of each mark that is drawn. */
  drawn: new Map(),
}));

/** Adds the marks that have come into view, and removes those that have left. @param {Object} layer */
function drawLayer(layer) {
  const isEverywhere = layer.role === "line" || layer.role === "highlight";
  const reach = view.span > MAX_DETAILED_SPAN ? -1 : view.span / 2 + 1;
  const wanted = new Set(layer.marks.filter((mark) => (isEverywhere || distanceFromCentre(mark) < reach) && isShown(mark)));
  for (const [mark, element] of layer.drawn) {
    if (wanted.has(mark)) continue;
    element.remove();
    layer.drawn.delete(mark);
  }
  for (const mark of wanted) {
    const [row, column, , , label] = mark;
    if (!layer.drawn.has(mark)) {
      const element = add(layer.group, "g", { transform: `translate(${column} ${row})` });
      if (layer.role === "highlight") add(element, "path", { d: layer.shape, class: "halo" });
      add(element, "path", { d: layer.shape });
      if (label) add(element, "text", { y: layer.baseline, "font-size": layer.font_size }, label);
      layer.drawn.set(mark, element);
    }
    // At the edge of the view, a part of -32 would read as 2.
    if (label) layer.drawn.get(mark).classList.toggle("unlabelled", distanceFromCentre(mark) > view.span / 2 - 0.45);
    if (layer.role === "highlight") {
      const scale = Math.max(1, (SMALLEST_HIGHLIGHT * view.span) / boardPixels);
      const visibility = distanceFromCentre(mark) < view.span / 2 ? "visible" : "hidden";
      setAttributes(layer.drawn.get(mark), { transform: `translate(${column} ${row}) scale(${scale})`, visibility });
    }
  }
  layer.group.classList.toggle("unlabelled", (layer.font_size * boardPixels) / view.span < SMALLEST_FONT);
}

function drawIndices() {
  const cell = boardPixels / view.span;
  const digits = String(scene.size).length;
  const fontSize = clamp(cell / (0.68 * digits), 10, 13);
  const stepFor = (pixels) => [1, 2, 5, 10, 20, 50, 100].find((step) => step * cell >= pixels) ?? 200;
  // Column numbers need the width of a digit between them, or they run together.
  const [columnStep, rowStep] = [0.64 * fontSize * (digits + 1), 1.3 * fontSize].map(stepFor);
  const group = setAttributes(byId("indices"), { "font-size": fontSize });
  group.replaceChildren();
  for (let index = scene.first_index; index < scene.first_index + scene.size; index++) {
    const [x, y] = [view.column, view.row].map((centre) => INDEX_MARGIN + (index - centre + view.span / 2) * cell);
    const isBesideBoard = (at) => at > INDEX_MARGIN && at < INDEX_MARGIN + boardPixels;
    if (isBesideBoard(x) && index % columnStep === 0) add(group, "text", { x, y: INDEX_MARGIN - 8 }, String(index));
    if (isBesideBoard(y) && index % rowStep === 0) add(group, "text", { x: INDEX_MARGIN / 2, y: y + 4 }, String(index));
  }
}

/** Paints the pieces as pixels. The overview and a distant view both show that. */
function drawPixels() {
  const image = new ImageData(pixelsAcross, pixelsAcross);
  const pixels = new Uint32Array(image.data.buffer);
  const pixelOf = (at) => Math.floor((at - scene.first_index) / cellsPerPixel);
  // Pieces can share a pixel. The layers are painted in reverse, so that no king hides an opponent or a captured piece.
  for (const layer of layers.filter(({ role }) => role === "content").reverse()) {
    const [red, green, blue] = getComputedStyle(layer.group).fill.match(/\d+/g);
    const [colour] = new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer);
    for (const mark of layer.marks) {
      if (isShown(mark)) pixels[pixelOf(mark[0]) * pixelsAcross + pixelOf(mark[1])] = colour;
    }
  }
  // WebKit ignores SVG transforms for a canvas that the GPU draws (bug 23113), and this option keeps the canvas off the GPU.
  byId("pixels").getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
}

/** Where a cell's dot is drawn: far enough inside the overview to be whole. @param {number[]} spot A row and a column. @returns {number[]} */
function dotOf([row, column]) {
  const inset = ((DOT_RADIUS + OVERVIEW_LINE_WIDTH / 2) * wholeSpan) / byId("overview").width;
  return [row, column].map((at) => clamp(at, edge + inset, edge + wholeSpan - inset));
}

function drawOverview() {
  const context = byId("overview").getContext("2d");
  const scale = byId("overview").width / wholeSpan;
  context.reset();
  context.setTransform(scale, 0, 0, scale, -edge * scale, -edge * scale);
  context.drawImage(byId("pixels"), pixelArea.x, pixelArea.y, pixelArea.width, pixelArea.height);
  context.strokeStyle = getComputedStyle(document.body).getPropertyValue("--alarm");
  context.lineWidth = OVERVIEW_LINE_WIDTH / scale;
  context.strokeRect(view.column - view.span / 2, view.row - view.span / 2, view.span, view.span);
  // A highlight may lie outside the close-up, so each gets a dot in its own colour.
  context.strokeStyle = getComputedStyle(document.body).getPropertyValue("--paper");
  for (const layer of layers.filter(({ role }) => role === "highlight")) {
    context.fillStyle = getComputedStyle(layer.group).stroke;
    for (const [row, column] of layer.marks.filter(isShown).map(dotOf)) {
      context.beginPath();
      context.arc(column, row, DOT_RADIUS / scale, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }
}

/** Says what the cell under the pointer holds at the current move. */
function describePointed() {
  const { x, y } = pointer ? pointOf(pointer, layers[0].group) : { x: -9, y: -9 };
  const [row, column] = [Math.round(y), Math.round(x)];
  const isOnBoard = [row, column].every((at) => at >= scene.first_index && at < scene.first_index + scene.size);
  if (!isOnBoard) return void (byId("pointed").textContent = "");
  const contents = layers.filter(({ role }) => role === "content").flatMap((layer) =>
    layer.marks.filter((mark) => mark[0] === row && mark[1] === column && isShown(mark)).map(([, , from, until, label]) => {
      const value = label && layer.is_label_a_value ? `${label}, ` : "";
      const time = from > 0 ? ` since move ${from}` : until !== null ? ` until move ${until}` : "";
      return value + layer.meaning + time;
    }));
  const name = scene.cell_name.replace("{row}", row).replace("{column}", column);
  byId("pointed").textContent = `${name}: ${contents[0] ?? "empty"}.`;
}

function drawBoard() {
  view.span = clamp(view.span, Math.min(4, wholeSpan), wholeSpan);
  for (const axis of ["row", "column"]) {
    view[axis] = clamp(view[axis], edge + view.span / 2, edge + wholeSpan - view.span / 2);
  }
  const [left, top] = [view.column - view.span / 2, view.row - view.span / 2];
  byId("board").setAttribute("viewBox", `${left} ${top} ${view.span} ${view.span}`);
  setAttributes(byId("view-area"), { x: left, y: top, width: view.span, height: view.span });
  const [isWhole, isDistant] = [view.span === wholeSpan, view.span > MAX_DETAILED_SPAN];
  byId("overview").hidden = isWhole;
  byId("board").classList.toggle("whole", isWhole);
  byId("board").classList.toggle("distant", isDistant);
  // Some browsers send no keys to the page while a disabled button has the focus.
  const areMarksInView = markedSpots().every(isInView);
  if (areMarksInView) byId("next-mark").blur();
  byId("next-mark").disabled = areMarksInView;
  byId("distant").style.display = isDistant ? "" : "none";
  if (isDistant || !isWhole) drawPixels();
  if (!isWhole) drawOverview();
  layers.forEach(drawLayer);
  drawIndices();
  describePointed();
}
