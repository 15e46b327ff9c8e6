#include "core/formats/documents/json_clues.h"

#include "core/formats/documents/json_span.h"
#include "core/formats/documents/json_text.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/wording.h"
#include "core/rules/rule.h"

namespace nonet::json {
namespace {

bool namesRule(std::string_view item)
{
    if (!item.starts_with('{'))
        return false;
    JsonItems members(item);
    while (const std::optional<JsonItems::Item> member = members.next()) {
        if (member->key == "rule")
            return true;
    }
    return false;
}

std::optional<std::vector<int>> numbersOf(const QJsonValue& list)
{
    if (isSet(list) && !list.isArray())
        return std::nullopt;
    std::vector<int> numbers;
    for (const QJsonValue value : list.toArray()) {
        const std::optional<int> number = toNumber(value);
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

Result<Clue, ReadError> clueOfItem(std::string_view text, std::size_t ordinal)
{
    const auto item = text.size() > limits::textBytes ? documentTooLarge() : parseJson(text);
    if (!item)
        return item.error();
    const std::string id = textOf((*item)["rule"]);
    const Rule* rule = findRule(id);
    if (!rule && !id.empty())
        return unsupportedRule(excerpt(id));
    const auto cells = numbersOf((*item)["cells"]);
    const auto numbers = numbersOf((*item)["numbers"]);
    if (!rule || !cells || !numbers)
        return ReadError{
            Formats::tr(
                "Clue %1 needs a rule, and lists of whole numbers as its cells and numbers.")
                .arg(ordinal)};
    Clue clue{&rule->kind, {}, *numbers};
    // A cell past every board stays one, for the layout to refuse.
    for (const int index : *cells)
        clue.cells.push_back(static_cast<Cell>(std::min(index, maxCells)));
    return clue;
}

} // namespace

std::optional<Result<std::vector<Clue>, ReadError>> cluesOf(std::string_view list)
{
    if (!list.starts_with('[')
        || !namesRule(JsonItems(list).next().value_or(JsonItems::Item{}).value))
        return std::nullopt;
    std::vector<Clue> clues;
    JsonItems items(list);
    // One more than the limit is enough for the layout to be refused.
    for (auto item = items.next(); item && std::ssize(clues) <= maxClues; item = items.next()) {
        Result<Clue, ReadError> clue = clueOfItem(item->value, clues.size() + 1);
        if (!clue)
            return clue.error();
        clues.push_back(*std::move(clue));
    }
    return clues;
}

} // namespace nonet::json
