#include "core/formats/documents/json_keys.h"

#include "core/formats/documents/json_span.h"
#include "core/formats/text/ascii.h"

#include <QRegularExpression>

#include <algorithm>

namespace nonet {
namespace {

constexpr std::size_t longestKey = 64;

/// The first two lines are what nonet-cli prints.
constexpr std::string_view harmlessKeys =
    "puzzle board givens valid conflicts mistakes steps techniques nudge rating level grade result "
    "hardest pearl diamond seconds text losses logicfilled logicsolved candidatesdropped "
    "distinctgivens doubts "
    "difficulty date created createdat updatedat timestamp time elapsed source url license version "
    "index number count total score size width height digits dimensions tags comment comments "
    "notes candidates hints history moves current state stats unique symmetry symmetric success ok "
    "status message language";

/// A switch that is on, numbers in a list, an object, named cells, or a symbol for each cell.
bool hasFormOfRule(std::string_view value)
{
    static const QRegularExpression cells(QStringLiteral(R"([Rr]\d+[Cc]\d|^"[0-9A-Z._-]{36,}"$)"));
    const std::string_view head = value.substr(0, 4096);
    if (value.starts_with('['))
        return head.find_first_of("{[0123456789", 1) != ascii::npos;
    return value == "true" || value.starts_with('{') || QString::fromUtf8(head).contains(cells);
}

} // namespace

std::string plainKey(std::string_view key)
{
    std::string plain = ascii::lowered(key.substr(0, longestKey));
    std::erase_if(plain, [](char c) { return !ascii::isAlphanumeric(c); });
    return key.ends_with('+') || key.ends_with('-') ? plain + key.back() : plain;
}

std::vector<std::string> wordsOfName(std::string_view name)
{
    std::string spaced;
    char previous = 0;
    for (const char c : name) {
        if (ascii::isUpper(c) && ascii::isLower(previous))
            spaced += ' ';
        spaced += ascii::toLower(previous = c);
    }
    const std::vector<std::string_view> words = ascii::words(spaced, " _-+,/&()");
    return {words.begin(), words.end()};
}

bool isAmongWords(std::string_view word, std::string_view words)
{
    for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) != ascii::npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return !ascii::contains(word, " ");
    }
    return false;
}

bool isAsideKey(std::string_view key)
{
    const std::string plain = plainKey(key);
    if (ascii::contains(plain, "sol")) {
        const auto isSolution = [](const std::string& word) {
            return isAmongWords(word, "sol sols soln") || ascii::contains(word, "solu")
                || word.starts_with("solved") || word.starts_with("solver");
        };
        return !ascii::contains(plain, "notsolved")
            && std::ranges::any_of(wordsOfName(key.substr(0, longestKey)), isSolution);
    }
    return ascii::contains(plain, "answer")
        || isAmongWords(plain,
                        "title name author description id seed hash error full filled complete "
                        "completed");
}

void leaveMemberOver(std::string_view key, std::string_view value, Leftovers& leftovers)
{
    const bool isEmpty = isJsonContainer(value)
        ? ascii::trimmed(value.substr(1, value.size() - 2)).empty()
        : isAmongWords(value, R"(false null 0 "")");
    if (isEmpty || isAmongWords(plainKey(key), harmlessKeys))
        return;
    leftovers.add(Leftover::Key, hasFormOfRule(value) ? Leftover::Rule : Leftover::Remark, key);
}

} // namespace nonet
