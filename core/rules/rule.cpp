#include "core/rules/rule.h"

#include <algorithm>

namespace nonet {

int Broken::place(int culprit) const
{
    const std::vector<Cell>& cells = clue().cells;
    return static_cast<int>(std::ranges::find(cells, breach.cells[culprit]) - cells.begin());
}

bool Broken::isOfNeighbours() const
{
    const auto areCulprits = [&](Cell one, Cell next) {
        return CellSet{one, next} == CellSet(breach.cells);
    };
    return std::ranges::adjacent_find(clue().cells, areCulprits) != clue().cells.end();
}

int Broken::sumOf(std::span<const Cell> cells) const
{
    int sum = 0;
    for (const Cell cell : cells)
        sum += grid[cell];
    return sum;
}

bool Broken::areFilled(std::span<const Cell> cells) const
{
    return std::ranges::all_of(cells, [&](Cell cell) { return grid[cell] != noDigit; });
}

const Rule* findRule(std::string_view id)
{
    const auto found =
        std::ranges::find(allRules(), id, [](const Rule* rule) { return rule->kind.id; });
    return found == allRules().end() ? nullptr : *found;
}

const Rule& ruleOf(const Clue& clue) { return *findRule(clue.kind->id); }

QString nameOf(const Rule& rule) { return Rules::tr(rule.name); }

std::vector<Statement> statementsOf(const Shape& shape)
{
    std::vector<Statement> statements;
    for (const Rule* rule : allRules()) {
        for (int index = 0; index < std::ssize(shape.clues()); ++index) {
            const Clue& clue = shape.clues()[index];
            if (clue.kind != &rule->kind)
                continue;
            const QString text = rule->statement(clue, shape.size());
            auto same = std::ranges::find(statements, text, &Statement::text);
            if (same == statements.end())
                same = statements.insert(same, {rule, text});
            same->clues.push_back(index);
        }
    }
    return statements;
}

} // namespace nonet
