// Chooses the part of the scene that is in view, and lets the user zoom and pan.

/** Until the user zooms or pans, the window's size chooses between the whole board and a close-up. */
let isViewChosen = false;
/** Until the user zooms, a close-up widens to show all the cells that the status speaks of. */
let isCloseUp = false;
/** The index of the mark that the user last went to at this move. */
let markVisited = -1;

/** @param {number[]} spot A row and a column. @returns {boolean} */
const isInView = (spot) => distanceFromCentre(spot) <= view.span / 2 - 0.45;

/** The cells that the status speaks of, and then any others that are highlighted. @returns {number[][]} */
function markedSpots() {
  const highlights = layers.filter(({ role }) => role === "highlight").flatMap((layer) => layer.marks.filter(isShown));
  const spots = [...scene.captions[movesShown].spots, ...highlights];
  return spots.filter(([row, column], index) => index === spots.findIndex((spot) => spot[0] === row && spot[1] === column));
}

/** The middle of some cells, and the span that shows them whole. @param {number[][]} spots @returns {{row: number, column: number, span: number}} */
function viewOf(spots) {
  const [rows, columns] = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...spots.map((spot) => spot[axis]))));
  const middle = ([first, last]) => Math.round((first + last) / 2);
  // With an odd number of cells across and one of them in the middle, none is cut.
  const cellsEachSide = Math.ceil(Math.max(rows[1] - rows[0], columns[1] - columns[0]) / 2);
  return { row: middle(rows), column: middle(columns), span: 2 * cellsEachSide + 1 };
}

/**
 * Follows the cells that the status speaks of, or as many as fit, once one of them nears an edge.
 * @param {{canWiden?: boolean, mustCentre?: boolean}} how
 */
function followMove({ canWiden = true, mustCentre = false }) {
  const spanFor = (least) => Math.max(5, 2 * Math.floor((boardPixels / cellWidthFor(least) - 1) / 2) + 1);
  const isFlexible = isCloseUp && canWiden;
  const widest = isFlexible ? spanFor(LEGIBLE) : view.span;
  const spots = [];
  for (const spot of scene.captions[movesShown].spots) {
    if (viewOf([...spots, spot]).span <= widest) spots.push(spot);
  }
  const { row, column, span } = viewOf(spots);
  // A spare cell on each side leaves room for the marks.
  if (isFlexible) view.span = clamp(span + 2, spanFor(CLOSE_UP), widest);
  const isNearEdge = (spot) => distanceFromCentre(spot) > view.span / 2 - Math.max(1, view.span / 8);
  if (mustCentre || spots.some(isNearEdge)) Object.assign(view, { row, column });
  drawBoard();
}

/** Shows the board after `count` moves. @param {number} count @param {boolean} isPlaying A zoom that changed during play would flicker. */
function showBoard(count, isPlaying) {
  movesShown = count;
  markVisited = -1;
  followMove({ canWiden: !isPlaying });
}

/** @param {number[]} spot A row and a column. */
function centreOn([row, column]) {
  Object.assign(view, { row, column });
  isViewChosen = true;
  drawBoard();
}

/** Goes to the marks that are out of view, each in turn. */
function goToNextMark() {
  const spots = markedSpots();
  const unseen = [...spots.keys()].filter((index) => !isInView(spots[index]));
  if (unseen.length === 0) return;
  markVisited = unseen.find((index) => index > markVisited) ?? unseen[0];
  centreOn(spots[markVisited]);
}

/**
 * Keeps `point` still. With none, the current move goes to the middle, unless the user has panned away from it.
 * @param {number} factor @param {{x: number, y: number}} [point]
 */
function zoom(factor, point) {
  const [focus] = scene.captions[movesShown].spots;
  const span = clamp(view.span / factor, Math.min(4, wholeSpan), wholeSpan);
  if (point) {
    const share = 1 - span / view.span;
    view.row += (point.y - view.row) * share;
    view.column += (point.x - view.column) * share;
  } else if (distanceFromCentre(focus) <= view.span / 2) {
    [view.row, view.column] = focus;
  }
  view.span = span;
  isCloseUp = false;
  isViewChosen = true;
  drawBoard();
}

/** Moves the view by a share of its width. @param {number} down @param {number} right */
function pan(down, right) {
  centreOn([view.row + down * view.span, view.column + right * view.span]);
}

/** Shows the whole board, or else a close-up of the current move. @param {boolean} isWhole */
function frameView(isWhole) {
  isCloseUp = !isWhole;
  view.span = wholeSpan;
  followMove({ mustCentre: true });
}

/** @param {boolean} isWhole */
function chooseView(isWhole) {
  isViewChosen = true;
  frameView(isWhole);
}

/** @param {number} span @returns {boolean} */
const isLegible = (span) => boardPixels / span >= cellWidthFor(LEGIBLE);

/** A view that the user chose stays, unless the new size makes it illegible. */
function fitToStage() {
  const wasLegible = isLegible(view.span);
  const side = Math.min(byId("stage").clientWidth, byId("stage").clientHeight);
  boardPixels = Math.max(1, side - 1.5 * INDEX_MARGIN);
  setAttributes(byId("frame"), { width: side, height: side });
  setAttributes(byId("board"), { x: INDEX_MARGIN, y: INDEX_MARGIN, width: boardPixels, height: boardPixels });
  if (!isViewChosen || (wasLegible && !isLegible(view.span))) frameView(isLegible(wholeSpan));
  else drawBoard();
}

setAttributes(byId("pixels"), { width: pixelsAcross, height: pixelsAcross });
setAttributes(byId("distant"), pixelArea);
byId("frame").addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(1.002 ** -clamp(event.deltaY * (event.deltaMode ? 40 : 1), -200, 200), pointOf(event, layers[0].group));
}, { passive: false });
byId("frame").addEventListener("pointerdown", (event) => {
  byId("frame").setPointerCapture(event.pointerId);
  pointer = event;
  describePointed();
});
byId("frame").addEventListener("pointermove", (event) => {
  const previous = pointer;
  pointer = event;
  if (!previous || !byId("frame").hasPointerCapture(event.pointerId) || previous.pointerId !== event.pointerId) return describePointed();
  pan((previous.clientY - event.clientY) / boardPixels, (previous.clientX - event.clientX) / boardPixels);
});
byId("frame").addEventListener("pointerleave", (event) => {
  // A finger leaves as soon as it has tapped, which is too soon to read what it pointed at.
  if (event.pointerType !== "touch") pointer = null;
  describePointed();
});
byId("overview").addEventListener("click", (event) => {
  const cells = wholeSpan / byId("overview").clientWidth;
  const clicked = [edge + event.offsetY * cells, edge + event.offsetX * cells];
  // On a large board a dot is wider than the view, so a click anywhere on it means its square.
  const distance = ([row, column]) => Math.hypot(row - clicked[0], column - clicked[1]);
  const isOnDot = (spot) => distance(dotOf(spot)) <= (1.5 * DOT_RADIUS * wholeSpan) / byId("overview").width;
  const [nearest] = markedSpots().filter(isOnDot).sort((one, other) => distance(one) - distance(other));
  centreOn(nearest ?? clicked);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawBoard);
