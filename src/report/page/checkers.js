// Shows a chain of checkers jumps.

/** @param {Object} data @returns {View} */
function checkersView(data) {
  const { size, kings, opponents, trace } = data;
  const named = ([row, column]) => `(${row}, ${column})`;
  const jumped = ({ from, to }) => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const pathThrough = (squares) => squares.map(([row, column], index) => `${index ? "L" : "M"}${column} ${row}`).join("");
  const capturedBy = new Map(trace.map((jump) => [named(jumped(jump)), jump.move]));
  const losingJump = trace.find((jump) => jump.better !== null);
  const otherKings = kings.filter((king) => !data.start || named(king) !== named(data.start));

  const board = byId("board");
  addFrame(size, 1);
  const [cornerColour, otherColour] = data.is_corner_light ? ["light", "dark"] : ["dark", "light"];
  const tile = add(board, "pattern", { id: "tile", x: 0.5, y: 0.5, width: 2, height: 2, patternUnits: "userSpaceOnUse" });
  add(tile, "rect", { class: cornerColour, width: 2, height: 2 });
  add(tile, "path", { class: otherColour, d: "M1 0h1v1h-2v1h1z" });
  add(board, "rect", { x: 0.5, y: 0.5, width: size, height: size, fill: "url(#tile)" });

  const path = add(board, "path", { class: "path" });
  const losingPath = add(board, "path", { class: "path losing" });
  add(addLegend("the king's path"), "path", { class: "path", d: "M-.5 .5l1 -1" });
  if (losingJump) add(addLegend("the jump that lost the win"), "path", { class: "path losing", d: "M-.5 .5l1 -1" });
  const markOpponents = addMarks("opponents", shapes.dot, "opponent");
  const markCaptured = addMarks("captured", shapes.dot, "captured");
  const markKings = addMarks("kings", shapes.dot, "king");
  add(byId("legend").lastChild.firstChild, "path", { class: "crowns", d: shapes.crown([0, 0]) });
  const markCrowns = addMarks("crowns", shapes.crown, null);
  const markCurrent = addMarks("current", shapes.box, data.start && "the king that moves");
  const markBetter = addMarks("better", shapes.ring, losingJump && "the better jump");
  if (data.cause) addMarks("cause", shapes.diamond, data.cause.meaning)([data.cause.square]);

  function show(count) {
    const played = trace.slice(0, count);
    const jump = played.at(-1);
    const here = jump ? jump.to : data.start;
    const hasLost = played.includes(losingJump);
    path.setAttribute("d", jump ? pathThrough([data.start, ...played.map(({ to }) => to)]) : "");
    losingPath.setAttribute("d", hasLost ? pathThrough([losingJump.from, losingJump.to]) : "");
    markOpponents(opponents.filter((square) => !(capturedBy.get(named(square)) <= count)));
    markCaptured(played.map(jumped));
    markKings([...otherKings, here]);
    markCrowns([...otherKings, here]);
    markCurrent([here]);
    markBetter(hasLost ? [losingJump.better] : []);

    const left = jump ? jump.left : opponents.length;
    const opening = here ? `The king starts at ${named(here)}.` : "";
    return {
      standing: `${left} ${left === 1 ? "piece" : "pieces"} left`,
      move: jump ? `The jump from ${named(jump.from)} to ${named(jump.to)} captures ${named(jumped(jump))}.` : opening,
      remark: hasLost ? `Move ${losingJump.move} lost the win; better was ${named(losingJump.better)}.` : "",
    };
  }

  const atTheStart = new Map([
    ...kings.map((square) => [named(square), "a king"]),
    ...opponents.map((square) => [named(square), "an opponent"]),
  ]);

  function describe(square) {
    if (Math.min(...square) < 1 || Math.max(...square) > size) return "";
    const move = capturedBy.get(named(square));
    const fate = move ? `, captured by move ${move}` : "";
    return `${named(square)}: ${atTheStart.get(named(square)) ?? "empty"} at the start${fate}.`;
  }

  const mistakes = losingJump ? [{ move: losingJump.move, label: `move ${losingJump.move} lost the win` }] : [];
  return { show, describe, mistakes, chart: null };
}
