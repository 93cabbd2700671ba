// What both games draw with. A cell is [row, column], counted as answers count, and one unit of
// the drawing is one cell. Text is only ever set as text.

"use strict";

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => document.getElementById(id);

/**
 * Appends an SVG element.
 * @param {Element} parent @param {string} tag @param {Object} attributes @param {string} [text]
 * @returns {SVGElement}
 */
function add(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

/** Path data for a mark on a cell. @type {Object<string, (cell: number[]) => string>} */
const shapes = {
  box: ([row, column]) => `M${column - 0.5} ${row - 0.5}h1v1h-1z`,
  ring: ([row, column]) => `M${column - 0.6} ${row}a.6 .6 0 0 0 1.2 0a.6 .6 0 0 0 -1.2 0`,
  diamond: ([row, column]) => `M${column - 0.7} ${row}l.7 .7l.7 -.7l-.7 -.7z`,
  cross: ([row, column]) => `M${column - 0.5} ${row - 0.5}l1 1m0 -1l-1 1`,
  corner: ([row, column]) => `M${column + 0.5} ${row - 0.5}v.45l-.45 -.45z`,
  dot: ([row, column]) => `M${column} ${row}h0`,
  crown: ([row, column]) => `M${column - 0.24} ${row + 0.17}v-.3l.13 .13l.11 -.22l.11 .22l.13 -.13v.3z`,
};

/**
 * Adds a layer to the board, and its meaning to the legend.
 * @param {string} style @param {(cell: number[]) => string} shape @param {string | null} meaning
 * @returns {(cells: (number[] | null)[]) => void} Marks these cells, in place of the last ones.
 */
function addMarks(style, shape, meaning) {
  const path = add(byId("board"), "path", { class: style });
  if (meaning) add(addLegend(meaning), "path", { class: style, d: shape([0, 0]) });
  return (cells) => path.setAttribute("d", cells.filter(Boolean).map(shape).join(""));
}

/** @param {string} meaning @returns {SVGElement} A place to draw one cell. */
function addLegend(meaning) {
  const item = byId("legend").appendChild(document.createElement("li"));
  const sample = add(item, "svg", { viewBox: "-.5 -.5 1 1" });
  item.append(meaning);
  return sample;
}

/** Sizes the board and numbers its lines. @param {number} size @param {number} first */
function addFrame(size, first) {
  const margin = Math.max(1, size / 38);
  const corner = first - 0.5 - margin;
  const side = size + 2 * margin;
  byId("board").setAttribute("viewBox", `${corner} ${corner} ${side} ${side}`);
  const numbers = add(byId("board"), "g", { class: "index", "font-size": side / 72 + 0.08 / margin });
  const step = size <= 40 ? 1 : 5 * Math.ceil(size / 125);
  const outside = first - 0.5 - Math.min(margin / 2, side / 40);
  for (let index = step * Math.ceil(first / step); index < first + size; index += step) {
    add(numbers, "text", { x: index, y: outside }, String(index));
    add(numbers, "text", { x: outside, y: index }, String(index));
  }
}

/** Where a pointer is, in a drawing's own units. @param {MouseEvent} event @returns {DOMPoint} */
function pointOf(event) {
  const toDrawing = event.currentTarget.getScreenCTM().inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
}

/**
 * One game, as the player drives it.
 * @typedef {Object} View
 * @property {(count: number) => {standing: string, move: string, remark: string}} show
 *   Draws the board after `count` moves, and describes it.
 * @property {(cell: number[]) => string} describe
 * @property {{move: number, label: string}[]} mistakes The costliest come first.
 * @property {{title: string, values: (number | null)[]} | null} chart
 */
