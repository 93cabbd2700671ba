// Shows a Maxit game.

/** @param {Object} data @returns {View} */
function maxitView(data) {
  const { size, values, trace } = data;
  const signed = (value) => (value > 0 ? `+${value}` : `${value}`);
  const cellOf = (move) => [move.row, move.column];
  const isHorizontal = (move) => move.direction === "horizontal";
  const takenBy = new Map(trace.map((move) => [move.row * size + move.column, move]));
  // A move has a better one exactly when it is known to have lost something.
  const mistakes = trace.filter((move) => move.better !== null);
  const amount = (move) => move.loss ?? "points";

  addFrame(size, 0);
  // On a large field, plus signs would make neighbouring values run together.
  const label = size > 12 ? String : signed;
  const longest = values.reduce((most, value) => Math.max(most, label(value ?? 0).length), 3);
  const grid = add(byId("board"), "g", { "font-size": (size > 12 ? 1.5 : 1.1) / longest });
  const addCell = (parent, [row, column], style, text) => {
    const group = add(parent, "g", { class: `cell ${style}` });
    add(group, "rect", { x: column - 0.5, y: row - 0.5, width: 1, height: 1 });
    add(group, "text", { x: column, y: row }, text);
    return group;
  };
  const cells = values.map((_, index) => addCell(grid, [Math.floor(index / size), index % size], "", ""));
  for (const [style, sign] of [["added", "+"], ["subtracted", "−"]]) {
    addCell(addLegend(style), [0, 0], style, sign).setAttribute("font-size", 0.9);
  }
  const line = add(byId("board"), "rect", { class: "line" });
  add(addLegend("the line to move in"), "rect", { class: "line", x: -0.5, y: -0.25, width: 1, height: 0.5 });
  const markLosses = addMarks("lost", shapes.corner, "lost points");
  const markCurrent = addMarks("current", shapes.box, "the current cell");
  const markBetter = addMarks("better", shapes.ring, "the better move");

  function drawCells(count) {
    cells.forEach((cell, index) => {
      const move = takenBy.get(index);
      const value = values[index];
      let style = value === null ? "empty" : "";
      let text = value === null ? "" : label(value);
      if (move && move.move <= count) {
        style = isHorizontal(move) ? "added" : "subtracted";
        if (move.move < count) text = isHorizontal(move) ? "+" : "−";
      }
      if (cell.lastChild.textContent !== text) cell.lastChild.textContent = text;
      if (cell.getAttribute("class") !== `cell ${style}`) cell.setAttribute("class", `cell ${style}`);
    });
  }

  function drawLine(direction, [row, column]) {
    const place = direction === "horizontal"
      ? { x: -0.5, y: row - 0.5, width: size, height: 1 }
      : { x: column - 0.5, y: -0.5, width: 1, height: size };
    for (const [name, value] of Object.entries(place)) line.setAttribute(name, value);
  }

  function show(count) {
    const move = trace[count - 1];
    const here = move ? cellOf(move) : data.start;
    const isMistake = mistakes.includes(move);
    drawCells(count);
    drawLine(trace[count]?.direction ?? data.next_direction, here);
    markCurrent([here]);
    markLosses(mistakes.filter((mistake) => mistake.move <= count).map(cellOf));
    markBetter(isMistake ? [isHorizontal(move) ? [move.row, move.better] : [move.better, move.column]] : []);

    const best = move ? move.best_from_here : data.best;
    const noun = data.is_two_player ? "margin" : "score";
    const standing = `${noun} ${move?.score ?? 0}` + (best === null ? "" : `, and best play ends at ${best}`);
    if (!move) return { standing, move: `Play starts at row ${here[0]}, column ${here[1]}.`, remark: "" };
    const verb = isHorizontal(move) ? "adds" : "subtracts";
    const better = `better was ${isHorizontal(move) ? "column" : "row"} ${move.better}`;
    return {
      standing,
      move: `A ${move.direction} move to row ${move.row}, column ${move.column} ${verb} ${signed(move.value)}.`,
      remark: isMistake ? `It lost ${amount(move)}${move.ends_early ? " by ending the game early" : ""}; ${better}.` : "",
    };
  }

  function describe([row, column]) {
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return "";
    const value = values[row * size + column];
    const move = takenBy.get(row * size + column);
    const fate = move ? `taken by move ${move.move}` : "never taken";
    return `Row ${row}, column ${column}: ${value === null ? "empty from the start" : `${signed(value)}, ${fate}`}.`;
  }

  return {
    show,
    describe,
    mistakes: [...mistakes]
      .sort((one, other) => (other.loss ?? 0) - (one.loss ?? 0))
      .map((move) => ({ move: move.move, label: `move ${move.move} lost ${amount(move)}` })),
    chart: {
      title: data.is_two_player ? "Final margin under best play" : "Best score still within reach",
      values: [data.best, ...trace.map((move) => move.best_from_here)],
    },
  };
}
