#include "core/formats/leftovers.h"

#include "core/formats/uniqueness.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

bool mattersAnyway(const Leftover& leftover)
{
    return leftover.kind == Leftover::Drawing || leftover.kind == Leftover::Sentence;
}

QString sentenceAbout(const Leftover& leftover)
{
    const QString text = excerpt(leftover.text);
    switch (leftover.kind) {
    case Leftover::Text:
    case Leftover::Sentence:
        break;
    case Leftover::Key:
        return Formats::tr("Nonet read no rule from the key “%1”.").arg(text);
    case Leftover::Element:
        return Formats::tr("Nonet read no rule from the element “%1”.").arg(text);
    case Leftover::Parameter:
        return Formats::tr("Nonet read no rule from “%1” in the link.").arg(text);
    case Leftover::Grid:
        return Formats::tr("Nonet read no rule from the other grid, which starts “%1”.").arg(text);
    case Leftover::Marks:
        return Formats::tr("Nonet read no rule from the marks “%1” in the grid.").arg(text);
    case Leftover::Drawing:
        return Formats::tr("Some of its drawings stand for no rule, and are not shown.");
    case Leftover::TallBoxes:
        return Formats::tr(
            "It would have one if its boxes were taller than wide: draw it with bars "
            "between them.");
    }
    return Formats::tr("Nonet read no rule from “%1”.").arg(text);
}

QString doubtText(Uniqueness uniqueness, const Leftovers& leftovers)
{
    QString text = Formats::tr("As read, this puzzle may not have a single solution.");
    if (uniqueness == Uniqueness::None)
        text = Formats::tr("As read, this puzzle has no solution.");
    else if (uniqueness == Uniqueness::Several)
        text = Formats::tr("As read, this puzzle has several solutions.");
    else if (leftovers.isContradicted())
        text = Formats::tr(
            "The solution that comes with this puzzle breaks its rules as they were read.");
    else if (uniqueness == Uniqueness::One)
        text = Formats::tr("A part of this puzzle is left out.");
    for (const Leftover& leftover : leftovers.items()) {
        if (uniqueness == Uniqueness::One ? mattersAnyway(leftover)
                                          : leftover.weight == leftovers.items().front().weight)
            text = Formats::tr("%1 %2", "two sentences").arg(text, sentenceAbout(leftover));
    }
    return text;
}

} // namespace

void Leftovers::add(Leftover::Kind kind, Leftover::Weight weight, std::string_view text)
{
    constexpr std::size_t mostKept = 3;
    // Enough for an excerpt in any script.
    constexpr std::size_t longest = 136;
    Leftover leftover{kind, weight, std::string(text.substr(0, longest))};
    if (std::ranges::find(items_, leftover) != items_.end())
        return;
    const auto isLighter = [&](const Leftover& each) { return each.weight < weight; };
    items_.insert(std::ranges::find_if(items_, isLighter), std::move(leftover));
    if (items_.size() > mostKept)
        items_.pop_back();
}

void Leftovers::add(const Leftovers& more)
{
    isContradicted_ |= more.isContradicted_;
    for (const Leftover& leftover : more.items_)
        add(leftover.kind, leftover.weight, leftover.text);
}

bool Leftovers::matterAnyway() const
{
    return isContradicted_ || doubts_ || std::ranges::any_of(items_, mattersAnyway);
}

std::optional<QString> doubtAbout(const Puzzle& puzzle, const Leftovers& leftovers,
                                  const std::stop_token& stop)
{
    if (leftovers.doubts())
        return sentenceAbout(*leftovers.doubts(), *puzzle.shape);
    if (leftovers.empty() || puzzle.shape->asDrawn())
        return std::nullopt;
    const Uniqueness uniqueness = quickUniqueness(puzzle, stop);
    const bool mayBeProper = uniqueness == Uniqueness::One
        || (uniqueness == Uniqueness::Unknown && !leftovers.hasRule());
    if (mayBeProper && !leftovers.matterAnyway())
        return std::nullopt;
    return doubtText(uniqueness, leftovers);
}

std::optional<QString> refusalOf(const Puzzle& puzzle, const Leftovers& leftovers,
                                 const std::stop_token& stop)
{
    if (!leftovers.hasRule() || puzzle.shape->asDrawn())
        return std::nullopt;
    const Uniqueness uniqueness = quickUniqueness(puzzle, stop);
    if (uniqueness == Uniqueness::One || uniqueness == Uniqueness::Unknown)
        return std::nullopt;
    return doubtText(uniqueness, leftovers);
}

} // namespace nonet
