#include "core/formats/documents/json_search.h"

#include "core/formats/documents/json_grids.h"
#include "core/formats/documents/json_keys.h"
#include "core/formats/layouts.h"
#include "core/formats/limits.h"
#include "core/formats/text/cells.h"
#include "core/formats/wording.h"

#include <algorithm>
#include <iterator>

namespace nonet {
namespace {

/// The search for a first puzzle gives up after this much: the bytes of each list and object that
/// it enters, and more for each value and for each byte of a text.
constexpr std::size_t fruitlessEffort = 3 * limits::documentBytes;
constexpr std::size_t effortPerValue = 256;
constexpr std::size_t effortPerTextByte = 16;
constexpr std::size_t longestPuzzleText = 65'536;
/// Of a large object, only so many can be rules.
constexpr std::size_t mostMembers = 1000;

constexpr std::string_view givensKeys =
    "puzzle givens clues quiz question problem initial board grid";

JsonMembers membersOf(std::string_view object)
{
    JsonMembers members;
    JsonItems items(object);
    while (object.size() <= smallJsonBytes || members.size() < mostMembers) {
        const std::optional<JsonItems::Item> item = items.next();
        if (!item)
            break;
        members.push_back(*item);
    }
    return members;
}

/// The givens beside the member that is taken for the puzzle, or the grid beside the givens.
std::string_view rivalOf(std::string_view named, const JsonMembers& members)
{
    const std::string_view givens = findMember(members, "givens");
    const std::string_view rival =
        named.data() == givens.data() ? findMember(members, "initial board grid") : givens;
    return rival.size() <= smallJsonBytes && !rival.starts_with('{') ? rival : std::string_view();
}

Details detailsAmong(const JsonMembers& members)
{
    const auto detail = [&](std::string_view keys) {
        const std::string_view value = findMember(members, keys);
        return value.starts_with('"') && value.size() <= limits::textBytes ? textOfJson(value) : "";
    };
    return {detail("title name"), detail("author"), detail("description")};
}

void finishHit(JsonHit& hit, const JsonRules& rules, const Details& details, bool isAlone)
{
    if (!hit.isWhole)
        rules.applyTo(hit.found);
    if (hit.found.entry && details != Details{}
        && (!hit.isClaimed || (isAlone && hit.found.entry->details == Details{})))
        hit.found.entry->details = details;
}

bool isSound(const JsonHit& hit) { return bool(hit.found.entry); }

} // namespace

void JsonSearch::start(std::string text, qint64 firstLine)
{
    levels_.clear();
    text_ = std::move(text);
    line_ = firstLine;
    counted_ = 0;
    levels_.push_back({JsonItems(text_)});
}

bool JsonSearch::hasGivenUp() const { return !foundAny_ && effort_ > fruitlessEffort; }

std::optional<Found> JsonSearch::next()
{
    while (ready_.empty() && !levels_.empty() && !hasGivenUp()) {
        Level& level = levels_.back();
        const std::optional<JsonItems::Item> item = level.items.next();
        if (!item) {
            if (const std::string_view fault = level.items.fault(); !fault.empty()) {
                const QString cause = Formats::tr("The JSON is not well formed: %1.");
                ready_.push_back({ReadError{cause.arg(excerpt(fault))}, Form::Item, lineOf(fault)});
            }
            levels_.pop_back();
        } else if (!isAsideKey(item->key)
                   && std::ranges::count(level.passed, item->value.data()) == 0) {
            takeItem(item->value);
        }
    }
    if (ready_.empty())
        return std::nullopt;
    Found found = std::move(ready_.front());
    ready_.pop_front();
    return found;
}

void JsonSearch::takeItem(std::string_view value)
{
    JsonHits hits = visit(value);
    // A killer can be a list of cages and nothing else.
    if (JsonRules rules; hits.empty() && levels_.size() == 1 && value.starts_with('[')
        && rules.take("cages", value) && rules.holdsPuzzle())
        hits = placed({rules.puzzleWithoutGrid()}, value);
    for (JsonHit& hit : hits) {
        for (std::size_t depth = levels_.size(); depth > 0; --depth) {
            const Level& level = levels_[depth - 1];
            finishHit(hit, level.rules, level.details, false);
            hit.isClaimed |= level.isObject;
        }
        ready_.push_back(std::move(hit.found));
    }
}

qint64 JsonSearch::lineOf(std::string_view value)
{
    const std::size_t offset = value.data() - text_.data();
    const auto [from, to] = std::minmax(offset, counted_);
    const auto lines = std::ranges::count(std::string_view(text_).substr(from, to - from), '\n');
    line_ += offset < counted_ ? -lines : lines;
    counted_ = offset;
    return line_;
}

JsonHits JsonSearch::placed(std::vector<Found> founds, std::string_view value)
{
    JsonHits hits;
    for (Found& found : founds) {
        found.line = lineOf(value);
        if (!found.entry && found.entry.error().line > 0)
            found.entry =
                ReadError{found.entry.error().cause, found.entry.error().line + found.line - 1};
        foundAny_ = true;
        hits.push_back({std::move(found)});
    }
    return hits;
}

JsonHits JsonSearch::visit(std::string_view value)
{
    const bool isText = !isJsonContainer(value) && value.size() <= longestPuzzleText;
    effort_ += effortPerValue + value.size() * (isText ? effortPerTextByte : 1);
    if (hasGivenUp())
        return {};
    if (value.starts_with('{'))
        return visitObject(value);
    if (value.starts_with('['))
        return visitList(value);
    return isText && value.size() > 8 ? placed(readJsonText(textOfJson(value)), value) : JsonHits();
}

JsonHits JsonSearch::visitList(std::string_view list)
{
    JsonHits hits;
    if (std::optional<std::vector<Found>> grids = readJsonList(list))
        return placed(*std::move(grids), list);
    JsonItems items(list);
    if (list.size() > smallJsonBytes) {
        levels_.push_back({items});
        return hits;
    }
    while (const std::optional<JsonItems::Item> item = items.next())
        std::ranges::move(visit(item->value), std::back_inserter(hits));
    dropFullGrids(hits);
    joinSamurai(hits, false);
    return hits;
}

JsonHits JsonSearch::visitObject(std::string_view object)
{
    JsonMembers members = membersOf(object);
    Level level{.items = JsonItems(object), .details = detailsAmong(members), .isObject = true};
    if (std::optional<Found> known = readKnownObject(object, members)) {
        JsonHits hits = placed({*std::move(known)}, object);
        hits.front().isWhole = hits.front().isClaimed = true;
        return hits;
    }
    if (std::optional<Found> own = readOwnJson(members)) {
        JsonHits hits = placed({*std::move(own)}, object);
        hits.front().isWhole = true;
        finishHit(hits.front(), {}, level.details, true);
        hits.front().isClaimed = true;
        return hits;
    }
    JsonMembers settings;
    std::erase_if(members, [&](const JsonItems::Item& member) {
        if (!isAsideKey(member.key) && !level.rules.take(member.key, member.value))
            return false;
        level.passed.push_back(member.value.data());
        if (isJsonContainer(member.value) && JsonRules::takesAnything(member.key))
            settings.push_back(member);
        return true;
    });
    level.rules.finish();
    JsonHits hits = visitNamedGrid(members, level.rules);
    if (hits.empty() && object.size() > smallJsonBytes) {
        enterLargeObject(members, std::move(level));
        return {};
    }
    if (hits.empty())
        hits = visitMembers(members, level.rules);
    // What looked like settings, or a list of variants, may hold the puzzles.
    if (JsonRules none; hits.empty()) {
        hits = visitMembers(settings, none);
        if (!hits.empty())
            level.rules = std::move(none);
    }
    if (hits.empty() && level.rules.holdsPuzzle()) {
        hits = placed({level.rules.puzzleWithoutGrid()}, object);
        hits.front().isWhole = true;
    }
    for (JsonHit& hit : hits) {
        finishHit(hit, level.rules, level.details, hits.size() == 1);
        hit.isClaimed = true;
    }
    return hits;
}

/// The member that is called the puzzle, or else one whose size needs the regions beside it.
JsonHits JsonSearch::visitNamedGrid(const JsonMembers& members, JsonRules& rules)
{
    std::string_view named = findMember(members, givensKeys);
    std::vector<std::string> oddCells;
    for (const JsonItems::Item& member : members) {
        if (!rules.hasGroups() || member.value.size() > smallJsonBytes
            || (!named.empty() && named.data() != member.value.data()))
            continue;
        const Result<QJsonValue, ReadError> value = parseJson(member.value);
        std::vector<std::string> cells = json::textsOfSquare(value ? *value : QJsonValue());
        if (!cells.empty() && !Shape::classic(*sideOf(cells.size()))
            && sideOf(cells.size()) != samuraiSide) {
            named = member.value;
            oddCells = std::move(cells);
        }
    }
    if (named.empty() || named.starts_with('{') || named.size() > smallJsonBytes)
        return {};
    JsonHits hits = oddCells.empty() ? visit(named) : JsonHits();
    if (hits.empty() && oddCells.empty())
        return {};
    for (const JsonItems::Item& member : members) {
        if (member.value.data() != named.data())
            leaveMemberOver(member.key, member.value, rules.leftovers());
    }
    if (!oddCells.empty()) {
        hits = placed({rules.puzzleOfGivens(oddCells)}, named);
        hits.front().isWhole = true;
    }
    if (const std::string_view rival = rivalOf(named, members);
        !rival.empty() && hits.size() == 1) {
        for (const JsonHit& other : visit(rival))
            refuseIfContradicted(hits.front(), other);
    }
    for (JsonHit& hit : hits)
        hit.found.form = named.starts_with('"') ? Form::Item : hit.found.form;
    joinSamurai(hits, rules.namesSamurai());
    return hits;
}

JsonHits JsonSearch::visitMembers(const JsonMembers& members, JsonRules& rules)
{
    std::vector<JsonHits> hitsOf;
    int cellCount = 0;
    for (const JsonItems::Item& member : members) {
        for (const JsonHit& hit : hitsOf.emplace_back(visit(member.value)))
            cellCount = isSound(hit) ? hit.found.entry->puzzle.givens.size() : cellCount;
    }
    JsonHits hits;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const auto [key, value] = members[i];
        // Beside a grid, a list with far fewer items is not a damaged one.
        const bool isShortList = value.starts_with('[') && !value.ends_with("\"]")
            && std::ranges::count(value, ',') < cellCount * 2 / 3
            && std::ranges::none_of(hitsOf[i], isSound)
            && std::ranges::none_of(hitsOf[i], &JsonHit::isClaimed);
        if (hitsOf[i].empty() || isShortList) {
            leaveMemberOver(key, value, rules.leftovers());
            continue;
        }
        // A key can name the rules of what is under it, but data sets call their inputs "x".
        JsonRules named;
        if (key.size() > 1)
            named.takeName(key, key);
        for (JsonHit& hit : hitsOf[i]) {
            if (!hit.isWhole && named.namesHouses())
                named.applyTo(hit.found);
            hit.key = hitsOf[i].size() == 1 ? key : "";
            hits.push_back(std::move(hit));
        }
    }
    dropFullGrids(hits);
    joinSamurai(hits, rules.namesSamurai());
    return hits;
}

/// Its small members are tried first, so that what they leave over is known for every puzzle.
void JsonSearch::enterLargeObject(const JsonMembers& members, Level level)
{
    for (const auto& [key, value] : members) {
        if (value.size() <= longestPuzzleText && visit(value).empty()) {
            leaveMemberOver(key, value, level.rules.leftovers());
            level.passed.push_back(value.data());
        }
    }
    levels_.push_back(std::move(level));
}

} // namespace nonet
