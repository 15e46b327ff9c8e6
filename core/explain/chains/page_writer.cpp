#include "core/explain/chains/page_writer.h"

#include "core/logic/patterns/drafting.h"

#include <map>

namespace nonet {

void PageWriter::startPage(int depth)
{
    if (!page().paragraphs.back().empty())
        newPage();
    page().marks = {};
    page().depth = depth;
}

void PageWriter::tell(const QString& markup)
{
    const Sentence sentence = Sentence::fromMarkup(markup);
    if (!page().paragraphs.back().empty()) {
        int lines = panelLinesOf({sentence});
        for (const Paragraph& paragraph : page().paragraphs)
            lines += panelLinesOf(paragraph);
        if (const int depth = page().depth; lines > linesInPanel) {
            newPage();
            page().depth = depth;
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
    static constexpr std::array fromTwo{
        QT_TR_NOOP("two"), QT_TR_NOOP("three"), QT_TR_NOOP("four"),  QT_TR_NOOP("five"),
        QT_TR_NOOP("six"), QT_TR_NOOP("seven"), QT_TR_NOOP("eight"), QT_TR_NOOP("nine"),
    };
    return count - 2 < fromTwo.size() ? tr(fromTwo[count - 2]) : QString::number(count);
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
    std::map<QStringList, std::vector<Cell>> victimsByWays;
    for (const Cell victim : victimsSeeing(holders, digit)) {
        QStringList ways = waysFrom(victim, holders);
        ways.sort();
        victimsByWays[ways].push_back(victim);
    }
    for (const auto& [ways, cells] : victimsByWays) {
        const auto count = static_cast<int>(cells.size());
        const std::array byWays{
            tr("That %1 is in %2, so %3 <r>cannot be %4</r>.", nullptr, count),
            tr("That %1 is in %2. So %3, being in both, <r>cannot be %4</r>.", nullptr, count),
            tr("That %1 is in %2. So %3, being in all of those, <r>cannot be %4</r>.", nullptr,
               count)};
        const QString& sentence = byWays[std::min<std::size_t>(ways.size(), byWays.size()) - 1];
        tell(meetByClue(cells, holders)
                 ? blockedThrough(cells, ways, Names::aDigit(digit))
                 : sentence.arg(Names::digit(digit), Names::alternatives(ways),
                                names().cells(cells), Names::aDigit(digit)));
        strike(cells, {digit});
    }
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
    if (step().technique != Technique::AlsChain || index == 0)
        return index % 3;
    return index + 1 == std::ssize(evidence().groups) ? 2 : 1;
}

QString PageWriter::groupName(int index) const
{
    static const QString tags = QStringLiteral("avb");
    const QString name =
        mentioning(tr("group %1").arg(index + 1), evidence().groups.at(index).cells);
    return QStringLiteral("<%1>%2</%1>").arg(tags[shadeOf(index)], name);
}

Tone PageWriter::groupTone(int index) const
{
    static constexpr std::array tones{Tone::Context, Tone::Third, Tone::Other};
    return tones[shadeOf(index)];
}

QString PageWriter::introduction(const Group& group, int index) const
{
    const QString cells = names().cells(group.cells);
    if (group.cells.size() == 1) {
        return tr("%1 is one cell, %2. It can only be %3.")
            .arg(groupName(index), cells, Names::anyOf(group.digits));
    }
    return tr("%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.")
        .arg(groupName(index), cells, spelt(group.cells.size()), spelt(group.digits.count()),
             Names::allOf(group.digits));
}

void PageWriter::markGroup(const Group& group, int index)
{
    tintCells(group.cells, groupTone(index));
    showCandidates(group.cells);
}

std::vector<Cell> PageWriter::placesInGroup(const Group& group, Digit digit) const
{
    return (CellSet(group.cells) & position().places(digit)).toVector();
}

} // namespace nonet
