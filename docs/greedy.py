"""A Maxit heuristic for docs/suite.md. Usage: python3 greedy.py WEIGHT < FIELD

Each move takes the cell with the most gain, plus WEIGHT for each cell left in the line it enters.
"""

import sys


def main() -> None:
    weight = float(sys.argv[1])
    size, *values = map(int, sys.stdin.read().split())
    # Lines 0 to size - 1 are the rows, and the rest are the columns.
    gains: list[dict[int, int]] = [{} for _ in range(2 * size)]
    for index, value in enumerate(values):
        row, column = index // size, size + index % size
        if value != 0:
            gains[row][column] = value
            gains[column][row] = -value

    line = values.index(0) // size
    moves: list[int] = []
    while gains[line]:
        best = max(gains[line], key=lambda other: gains[line][other] + weight * len(gains[other]))
        del gains[line][best], gains[best][line]
        moves.append(best % size)
        line = best
    print(*moves)


main()
