// The peer: LEMON's network simplex on the flow of an even-sized Maxit field.
// Prints the best score, then the seconds spent building and solving (not reading).
#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main() {
    int size = 0;
    if (std::scanf("%d", &size) != 1 || size < 2 || size % 2 != 0) {
        std::fputs("expected an even size\n", stderr);
        return 1;
    }
    std::vector<int> cells(size * size);
    for (int& cell : cells) {
        if (std::scanf("%d", &cell) != 1) {
            std::fputs("the field is cut short\n", stderr);
            return 1;
        }
    }

    // Every cell starts out as it pays best, and a unit of flow over it turns it round.
    // This leaves the simplex far less to do than starting with every cell subtracted.
    const auto started = std::chrono::steady_clock::now();
    using Graph = lemon::SmartDigraph;
    Graph graph;
    graph.reserveNode(2 * size);
    graph.reserveArc(size * size);
    for (int line = 0; line < 2 * size; ++line) graph.addNode();
    // With the start cell counted as subtracted, each line adds exactly half of its cells.
    Graph::NodeMap<int> supply(graph);
    for (int line = 0; line < 2 * size; ++line) {
        supply[graph.nodeFromId(line)] = line < size ? size / 2 : -size / 2;
    }
    std::vector<int> costs;
    costs.reserve(cells.size());
    long long total = 0;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const int value = cells[row * size + column];
            if (value == 0) continue;
            const Graph::Node row_node = graph.nodeFromId(row);
            const Graph::Node column_node = graph.nodeFromId(size + column);
            const bool added = value > 0;
            graph.addArc(added ? column_node : row_node, added ? row_node : column_node);
            supply[row_node] -= added;
            supply[column_node] += added;
            costs.push_back(std::abs(value));
            total += costs.back();
        }
    }
    Graph::ArcMap<long long> cost(graph);
    for (Graph::ArcIt arc(graph); arc != lemon::INVALID; ++arc) cost[arc] = costs[graph.id(arc)];
    lemon::NetworkSimplex<Graph, int, long long> simplex(graph);
    simplex.upperMap(lemon::constMap<Graph::Arc>(1)).costMap(cost).supplyMap(supply);
    if (simplex.run() != simplex.OPTIMAL) {
        std::fputs("the flow is infeasible\n", stderr);
        return 1;
    }
    const long long score = total - 2 * simplex.totalCost();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - started;
    std::printf("%lld %.6f\n", score, spent.count());
}
