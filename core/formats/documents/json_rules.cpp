// How JsonRules reads members. json_ruled.cpp puts the rules on a puzzle.

#include "core/formats/documents/json_rules.h"

#include "core/formats/documents/json_clues.h"
#include "core/formats/documents/json_keys.h"
#include "core/formats/documents/json_span.h"
#include "core/formats/documents/json_values.h"
#include "core/formats/text/ascii.h"

#include <algorithm>

namespace nonet {
namespace {

using json::Group;

// Keys that name the rules, and keys that may or may not.
constexpr std::string_view typeKeys = "type types variant variants variation kind rules rule "
                                      "ruleset constraints puzzletype sudokutype gametype";
constexpr std::string_view modeKeys = "mode gamemode game style category tags";
/// Objects whose members count as the puzzle's own.
constexpr std::string_view settingsKeys =
    "options settings config meta metadata block box boxsize blocksize";
/// Among those, the ones whose "width" is a box's.
constexpr std::string_view boxKeys = "block box boxsize blocksize";

constexpr std::string_view diagonalWords = "x diagonal diagonals diag xsudoku sudokux xdoku";
constexpr std::string_view windokuWords = "windoku hyper hypersudoku window windows nrc";
constexpr std::string_view jigsawWords =
    "jigsaw jigsawsudoku irregular squiggly nonomino geometric";
constexpr std::string_view killerWords = "killer killersudoku sumdoku";
constexpr std::string_view samuraiWords = "samurai samuraisudoku gattai5";
constexpr std::string_view plainWords =
    "sudoku puzzle classic standard normal regular basic plain default original vanilla none mini "
    "easy medium hard expert daily and row rows column columns col cols box boxes block blocks "
    "4x4 6x6 8x8 9x9 10x10 12x12 16x16 25x25";

struct GroupKeys {
    Group::Kind kind;
    /// These keys always mean such groups.
    std::string_view sure;
    /// These are used for other things too.
    std::string_view possible;
};
constexpr std::array groupKeys{
    GroupKeys{Group::Region,
              "regions region regionmap regionids regionlayout regiongrid boxmap jigsawmap "
              "jigsawregions nonets",
              "boxes box blocks block jigsaw irregular areas area zones zone shapes shape layout "
              "groups group groupmap map pieces"},
    GroupKeys{Group::House, "houses house", "units unit alldifferent distinct"},
    GroupKeys{Group::ExtraHouse, "extraregions extraregion extrahouses extragroups",
              "diagonals diagonal windows window row rows column columns col cols"},
    GroupKeys{Group::Cage, "cages cage killercages killercage cagemap cageids cagelayout cagegrid",
              "killer sums sum"},
    GroupKeys{Group::Given, "", "givens clues"},
};

const GroupKeys* groupKeysOf(const std::string& plain)
{
    const auto* const found = std::ranges::find_if(groupKeys, [&](const GroupKeys& keys) {
        return isAmongWords(plain, keys.sure) || isAmongWords(plain, keys.possible);
    });
    return found == groupKeys.end() ? nullptr : &*found;
}

std::string keyAndName(std::string_view key, std::string_view name)
{
    return std::string(key) + ": " + std::string(name);
}

QJsonValue smallValueOf(std::string_view text)
{
    const Result<QJsonValue, ReadError> value =
        text.size() > smallJsonBytes ? QJsonValue() : parseJson(text);
    return value ? *value : QJsonValue();
}

/// As many cells in each as there are groups, which the rows of a puzzle or a solution are not.
bool areHouses(const json::Groups& groups, bool isMap)
{
    const auto isHouse = [&](const Group& group) {
        const auto isListed = [](const json::CellName& spot) {
            return spot.form == json::CellName::Index;
        };
        const auto isBeyondDigits = [&](const json::CellName& spot) {
            return std::cmp_greater(spot.row, group.spots.size());
        };
        return std::ranges::none_of(group.spots, isListed)
            || std::ranges::any_of(group.spots, isBeyondDigits);
    };
    const auto isFull = [&](const Group& group) { return group.spots.size() == groups.size(); };
    return isMap ? std::ranges::all_of(groups, isFull) : std::ranges::any_of(groups, isHouse);
}

} // namespace

bool JsonRules::take(std::string_view key, std::string_view value)
{
    const std::string plain = plainKey(key);
    if (takeSwitch(plain, value) || takeSize(plain, value)
        || (plain == "clues" && takeClues(value)))
        return true;
    const bool isType = isAmongWords(plain, typeKeys);
    const bool isSmall = value.size() <= smallJsonBytes;
    if (value.starts_with('{') && isSmall && (isType || isAmongWords(plain, settingsKeys))) {
        JsonItems members(value);
        while (const std::optional<JsonItems::Item> member = members.next()) {
            const bool isName = isType && plainKey(member->key) == "name"
                && takeName(key, textOfJson(member->value));
            const bool isSide = isAmongWords(plain, boxKeys)
                && takeSize("box" + plainKey(member->key), member->value);
            if (!isName && !isSide && !isAsideKey(member->key) && !take(member->key, member->value))
                leaveMemberOver(member->key, member->value, leftovers_);
        }
        return true;
    }
    if (isSmall && (isType || isAmongWords(plain, modeKeys)) && !value.starts_with('{')) {
        // A puzzle can stand under any key.
        if (!isType && (value.size() > 80 || plain == "game"))
            return takeName(key, textOfJson(value));
        takeList(key, value, isType ? Leftover::Rule : Leftover::Remark);
        return true;
    }
    const bool isSums = isAmongWords(plain, "sums cagesums totals cagetotals targets");
    if (!isSums && !groupKeysOf(plain))
        return false;
    const QJsonValue parsed = smallValueOf(value);
    if (takeGroups(key, plain, parsed))
        return true;
    if (isSums && isJsonContainer(value)) {
        sums_ = parsed;
        sumsKey_ = json::isSet(parsed) ? key : "";
    }
    return isSums;
}

bool JsonRules::takesAnything(std::string_view key)
{
    const std::string plain = plainKey(key);
    return isAmongWords(plain, typeKeys) || isAmongWords(plain, modeKeys)
        || isAmongWords(plain, settingsKeys);
}

void JsonRules::finish()
{
    if (!cageMap_.empty() && json::assignSums(cageMap_, sums_)) {
        add(cageMap_);
        return;
    }
    for (const std::string& key : {cageMapKey_, sumsKey_}) {
        if (!key.empty())
            leftovers_.add(Leftover::Key, Leftover::Rule, key);
    }
}

bool JsonRules::holdsPuzzle() const
{
    return hasClues() || std::ranges::any_of(groups_, [](const Group& group) {
               return group.kind >= Group::Cage;
           });
}

/// One unknown word may change what the others mean, as in "anti-diagonal".
bool JsonRules::takeName(std::string_view key, std::string_view name)
{
    const std::vector<std::string> words = wordsOfName(name.substr(0, 200));
    const auto has = [&](std::string_view set) {
        return std::ranges::count_if(words,
                                     [&](const auto& word) { return isAmongWords(word, set); });
    };
    const auto known = has(diagonalWords) + has(windokuWords) + has(jigsawWords) + has(killerWords)
        + has(samuraiWords) + has(plainWords);
    if (words.empty() || known < std::ssize(words))
        return false;
    if (has(diagonalWords) > 0)
        falling_ = rising_ = true;
    windoku_ |= has(windokuWords) > 0;
    for (const auto& [set, named] :
         {std::pair(jigsawWords, &jigsawName_), std::pair(killerWords, &killerName_),
          std::pair(samuraiWords, &samuraiName_)}) {
        if (has(set) > 0)
            *named = keyAndName(key, name);
    }
    return true;
}

bool JsonRules::takeSwitch(const std::string& plain, std::string_view value)
{
    if (value != "true" && (value != "1" || plain == "x"))
        return false;
    if (isAmongWords(plain, "diagonal- maindiagonal negativediagonal"))
        return falling_ = true;
    if (isAmongWords(plain, "diagonal+ positivediagonal antidiagonal"))
        return rising_ = true;
    std::string_view name = plain;
    for (const char* prefix : {"is", "has", "use", "with"})
        ascii::skip(name, prefix);
    for (const std::string_view suffix : {"mode", "rule", "constraint", "constraints"})
        name.remove_suffix(name.ends_with(suffix) ? suffix.size() : 0);
    return takeName(plain, name);
}

bool JsonRules::takeClues(std::string_view value)
{
    auto clues = json::cluesOf(value);
    if (!clues)
        return false;
    clues_ = *std::move(clues);
    return true;
}

bool JsonRules::takeSize(const std::string& plain, std::string_view value)
{
    const int number = value.size() <= 2 ? ascii::toNumber(value).value_or(0) : 0;
    if (number < 2)
        return false;
    if (isAmongWords(plain, "size gridsize boardsize digits n")) {
        size_ = number;
        return true;
    }
    if (isAmongWords(plain, "boxwidth blockwidth boxcols boxcolumns blockcols boxw bw"))
        box_.columns = number;
    else if (isAmongWords(plain, "boxheight blockheight boxrows blockrows boxh bh"))
        box_.rows = number;
    else
        return false;
    boxName_ = keyAndName(plain, value);
    return true;
}

bool JsonRules::takeGroups(std::string_view key, const std::string& plain, const QJsonValue& value)
{
    const GroupKeys* keys = groupKeysOf(plain);
    if (!keys)
        return false;
    const bool isSure = isAmongWords(plain, keys->sure);
    const bool mayBeMap = keys->kind == Group::Region || (keys->kind == Group::Cage && isSure);
    std::optional<json::Groups> map =
        mayBeMap ? json::groupsOfMap(value, keys->kind) : std::nullopt;
    if (map && keys->kind == Group::Cage) {
        cageMap_ = *std::move(map);
        cageMapKey_ = key;
        return true;
    }
    const std::optional<json::Groups> groups = map ? map : json::toGroups(value, keys->kind);
    if (groups && (isSure || keys->kind >= Group::Cage || areHouses(*groups, map.has_value())))
        return add(*groups);
    if (!isSure || !(value.isArray() || value.isObject()))
        return false;
    if (json::isSet(value))
        leftovers_.add(Leftover::Key, Leftover::Rule, key);
    return true;
}

/// A name, or a list of names and of objects that each state a rule.
void JsonRules::takeList(std::string_view key, std::string_view list, Leftover::Weight weight)
{
    const QJsonValue parsed = smallValueOf(list);
    const QJsonArray items = parsed.isArray() ? parsed.toArray() : QJsonArray{parsed};
    for (const QJsonValue item : items) {
        const QJsonValue type = item[u"type"].isString() ? item[u"type"] : item[u"name"];
        const std::string name = json::textOf(type.isString() ? type : item);
        const bool isBare = !item.isObject() || item.toObject().size() == 1;
        if ((isBare && takeName(key, name)) || takeRuleObject(item) || !json::isSet(item))
            continue;
        leftovers_.add(Leftover::Key, weight, keyAndName(key, name));
    }
}

bool JsonRules::takeRuleObject(const QJsonValue& rule)
{
    const QJsonValue type = rule[u"type"].isString() ? rule[u"type"] : rule[u"name"];
    const std::string plain = plainKey(json::textOf(type));
    const bool isBareCage = plain.empty() && rule[u"sum"].isDouble() && rule.toObject().size() == 2;
    const GroupKeys* keys = groupKeysOf(isBareCage ? "cage" : plain);
    if (!keys)
        return false;
    if (const std::optional<Group> group = json::toGroup(rule, keys->kind))
        return add(json::Groups{*group});
    // {"type": "killer", "cages": […]}
    const QJsonObject members = rule.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const std::string key = member.key().toStdString();
        if (takeGroups(key, plainKey(key), *member))
            return true;
    }
    return false;
}

bool JsonRules::add(const json::Groups& groups)
{
    const bool fits = groups_.size() + groups.size() <= std::size_t{3} * maxCells;
    if (fits)
        groups_.insert(groups_.end(), groups.begin(), groups.end());
    return fits;
}

} // namespace nonet
