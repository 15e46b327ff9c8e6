#include "ui/print/web_forms.h"

#include "ui/print/web_json.h"

#include <algorithm>

namespace nonet {
namespace {

QJsonObject formData(const Allowed& allowed, int)
{
    return {{"is", "allowed"}, {"digits", webBitsOf(allowed.digits)}};
}

QJsonObject formData(const Distinct& distinct, int)
{
    return {{"is", "distinct"}, {"sets", jsonArrayOf(distinct.sets, webBitsOf)}};
}

QJsonObject formData(const Pair& pair, int size)
{
    const auto partners = std::span(pair.relation->partners[0]).subspan(1, size);
    return {{"is", "pair"}, {"partners", jsonArrayOf(partners, webBitsOf)}};
}

QJsonObject formData(const Sum& sum, int)
{
    const auto sideData = [&](const Sum::Side& side) {
        QJsonArray numbers{side.constant};
        for (int run = side.firstRun; run < side.endRun; ++run) {
            for (int place = sum.runs[run].begin; place < sum.runs[run].end; ++place)
                numbers.append(sum.runs[run].weight);
        }
        return numbers;
    };
    return {{"is", "sum"}, {"sides", jsonArrayOf(sum.sides, sideData)}};
}

/// Each step from one number to the next, starting from 0, and how often it is taken in a row.
QJsonArray stepsThrough(const std::vector<int>& numbers)
{
    QJsonArray steps;
    int last = 0;
    for (auto number = numbers.begin(); number != numbers.end();) {
        const int step = *number - last;
        int count = 0;
        for (; number != numbers.end() && *number - last == step; ++number, ++count)
            last = *number;
        steps << step << count;
    }
    return steps;
}

// Neighbouring nodes mostly remember neighbouring totals, so that one digit leads from a run of
// them to another. That packs the automata of large boards into a small part of their edges.
QJsonObject formData(const Automaton& automaton, int size)
{
    QJsonArray tables;
    int firstEdge = 0;
    int firstNode = 0;
    for (const int end : automaton.ends) {
        const auto edges = std::span(automaton.edges).subspan(firstEdge, end - firstEdge);
        const int nextLayer = edges.empty()
            ? firstNode
            : std::ranges::max(edges, {}, &Automaton::Edge::from).from + 1;
        const int width = nextLayer - firstNode;
        std::vector<int> targets(static_cast<std::size_t>(width) * size, -1);
        for (const Automaton::Edge& edge : edges) {
            for (const Digit digit : edge.digits)
                targets[(digit - 1) * width + edge.from - firstNode] = edge.to - nextLayer;
        }
        tables.append(stepsThrough(targets));
        firstEdge = end;
        firstNode = nextLayer;
    }
    return {{"is", "automaton"}, {"tables", tables}};
}

} // namespace

QJsonObject webFormOf(const Constraint& constraint, int size)
{
    return std::visit([&](const auto& form) { return formData(form, size); }, constraint.form);
}

} // namespace nonet
