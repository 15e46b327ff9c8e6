#include "core/explain/chains/page_writer.h"

#include "core/logic/patterns/drafting.h"

namespace nonet {

void PageWriter::startPage(int depth)
{
    if (!page().paragraphs.back().empty())
        newPage();
    page().marks = {};
    page().depth = depth;
}

int PageWriter::linesLeft()
{
    int lines = page().reminder.empty() ? 0 : panelLinesOf(page().reminder);
    for (const Paragraph& paragraph : page().paragraphs)
        lines += panelLinesOf(paragraph);
    return linesInPanel - lines;
}

void PageWriter::tell(const QString& markup)
{
    const Sentence sentence = Sentence::fromMarkup(markup);
    if (!page().paragraphs.back().empty()) {
        if (panelLinesOf({sentence}) > linesLeft()) {
            const int depth = page().depth;
            const Paragraph reminder = page().reminder;
            newPage();
            page().depth = depth;
            page().reminder = reminder;
        } else {
            newParagraph();
        }
    }
    page().paragraphs.back().push_back(sentence);
}

void PageWriter::nudgeNear(const QString& markup, Cell cell)
{
    const std::array region{shape().regionOf(cell)};
    nudge(markup.arg(names().house(region.front())), region);
}

QString PageWriter::spelt(std::size_t count)
{
    static constexpr std::array words{
        QT_TR_NOOP("none"),  QT_TR_NOOP("one"),  QT_TR_NOOP("two"), QT_TR_NOOP("three"),
        QT_TR_NOOP("four"),  QT_TR_NOOP("five"), QT_TR_NOOP("six"), QT_TR_NOOP("seven"),
        QT_TR_NOOP("eight"), QT_TR_NOOP("nine"),
    };
    return count < words.size() ? tr(words[count]) : QString::number(count);
}

QString PageWriter::housesBetween(std::span<const Cell> holders,
                                  std::span<const Cell> targets) const
{
    if (const auto shared = commonHouses(shape(), CellSet(holders) | CellSet(targets));
        !shared.empty())
        return names().house(shared.back());
    QStringList ways;
    for (const Cell target : targets)
        ways += waysFrom(target, holders);
    ways.removeDuplicates();
    return Names::alternatives(ways);
}

std::vector<Cell> PageWriter::victimsSeeing(std::span<const Cell> holders, Digit digit) const
{
    const CellSet seeing = commonPeers(shape(), CellSet(holders));
    std::vector<Cell> cells;
    for (const Candidate removed : step().removed) {
        if (removed.digit == digit && seeing.has(removed.cell))
            cells.push_back(removed.cell);
    }
    return cells;
}

void PageWriter::ruleOutFrom(std::span<const Cell> holders, Digit digit)
{
    const std::vector<Cell> cells = victimsSeeing(holders, digit);
    strike(cells, {digit});
    for (const QString& ruling : rulingsFrom(holders, cells, {digit}))
        tell(ruling);
}

void PageWriter::strike(std::span<const Cell> cells, Digits digits)
{
    std::erase_if(page().marks.badges, [&](const Marks::Badge& badge) {
        return digits.has(badge.candidate.digit) && std::ranges::count(cells, badge.candidate.cell);
    });
    badge(cells, digits, Tone::Wrong, Style::Struck);
}

int PageWriter::shadeOf(int index) const
{
    if (index < 2)
        return index;
    if (index + 1 == std::ssize(groups_))
        return 2;
    return index % 2 == 0 ? 3 : 1;
}

QString PageWriter::groupName(int index) const
{
    static const QString tags = QStringLiteral("avbg");
    const auto hasNumber = [](const Group& group) { return group.cells.size() > 1; };
    const Group& group = groups_[index];
    const auto number = std::ranges::count_if(groups_.first(index + 1), hasNumber);
    const QString name = hasNumber(group) ? mentioning(tr("group %1").arg(number), group.cells)
                                          : names().cells(group.cells);
    return QStringLiteral("<%1>%2</%1>").arg(tags[shadeOf(index)], name);
}

QString PageWriter::introduction(int index) const
{
    const Group& group = groups_[index];
    if (group.cells.size() == 1)
        return tr("%1 can only be %2.").arg(groupName(index), Names::anyOf(group.digits));
    return tr("%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.")
        .arg(groupName(index), names().cells(group.cells), spelt(group.cells.size()),
             spelt(group.digits.count()), Names::allOf(group.digits));
}

void PageWriter::markGroup(int index)
{
    static constexpr std::array tones{Tone::Context, Tone::Third, Tone::Other, Tone::Pattern};
    tintCells(groups_[index].cells, tones[shadeOf(index)]);
    showCandidates(groups_[index].cells);
}

void PageWriter::markGroups(std::optional<int> onTop)
{
    for (int index = 0; index < std::ssize(groups_); ++index) {
        if (index != onTop)
            markGroup(index);
    }
    if (onTop && !groups_.empty())
        markGroup(*onTop);
}

std::vector<Cell> PageWriter::placesInGroup(const Group& group, Digit digit) const
{
    return (CellSet(group.cells) & position().places(digit)).toVector();
}

} // namespace nonet
