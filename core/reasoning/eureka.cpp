#include "core/reasoning/eureka.h"

#include "core/explain/names.h"

namespace nonet {
namespace {

/// "r1c2", "r1c23", "r12c3" or "r1c2,r2c3"
QString eurekaCells(const std::vector<Cell>& cells, const Shape& shape)
{
    QStringList rows;
    QStringList columns;
    QStringList each;
    for (const Cell cell : CellSet(cells)) {
        rows << QString::number(shape.locationOf(cell).row + 1);
        columns << QString::number(shape.locationOf(cell).column + 1);
        each << 'r' + rows.last() + 'c' + columns.last();
    }
    rows.removeDuplicates();
    columns.removeDuplicates();
    // Numbers of two figures cannot be run together.
    const bool joins = std::max(shape.rowCount(), shape.columnCount()) <= 9
        && (rows.size() == 1 || columns.size() == 1);
    return joins ? 'r' + rows.join(QString()) + 'c' + columns.join(QString()) : each.join(u',');
}

/// That some digits go in some cells, with the link that leads there.
struct EurekaNode {
    LinkStrength link{};
    std::vector<Cell> cells;
    Digits digits;
};

QString eurekaDigits(Digits digits, const Shape& shape)
{
    return Names::digits(digits).join(shape.size() > 9 ? "," : "");
}

/// A link within one cell or one set goes inside the brackets.
QString eurekaLine(std::span<const EurekaNode> nodes, const Shape& shape)
{
    const auto signOf = [](const EurekaNode& node) {
        return node.link == LinkStrength::Strong ? "=" : "-";
    };
    const auto staysAt = [&](std::size_t index) {
        return index + 1 < nodes.size() && nodes[index].cells == nodes[index + 1].cells;
    };
    QStringList parts;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        parts << signOf(nodes[index]);
        QString digits = eurekaDigits(nodes[index].digits, shape);
        if (staysAt(index)) {
            ++index;
            digits += signOf(nodes[index]) + eurekaDigits(nodes[index].digits, shape);
        }
        parts << '(' + digits + ')' + eurekaCells(nodes[index].cells, shape);
    }
    return parts.mid(1).join(u' ');
}

QString withResult(const QString& chain, std::span<const Candidate> placed,
                   std::span<const Candidate> removed, const Shape& shape)
{
    QStringList parts;
    for (const Candidate each : placed)
        parts << eurekaCells({each.cell}, shape) + '=' + Names::digit(each.digit);
    std::map<Digit, std::vector<Cell>> losers;
    for (const Candidate each : removed)
        losers[each.digit].push_back(each.cell);
    for (const auto& [digit, cells] : losers)
        parts << eurekaCells(cells, shape) + "<>" + Names::digit(digit);
    return parts.isEmpty() ? chain : chain + " => " + parts.join(u", ");
}

/// Whether each link opens a branch, or has just the one before as its cause and turns its truth.
bool runsInLines(const std::vector<Link>& links)
{
    for (int index = 0; index < std::ssize(links); ++index) {
        const Link& link = links[index];
        if (link.claim.cells.empty() || link.claim.digits.empty()
            || link.rule >= LinkReason::NoDigit)
            return false;
        if (link.rule != LinkReason::Supposed
            && (link.causes != std::vector{index - 1}
                || link.claim.holds == links[index - 1].claim.holds))
            return false;
    }
    return !links.empty();
}

using EurekaLine = std::vector<EurekaNode>;

/// Its links hold both ways, so it can be read from a strong link to a strong link.
EurekaLine chainOfColouring(EurekaLine line)
{
    if (line.size() > 1 && line[1].link == LinkStrength::Weak) {
        for (EurekaNode& node : line)
            node.link = node.link == LinkStrength::Weak ? LinkStrength::Strong : LinkStrength::Weak;
    }
    if (line.back().link == LinkStrength::Weak)
        line.pop_back();
    return line;
}

/// Two cases, in which one claim is false and true, are one chain through that claim.
EurekaLine chainOfCases(const EurekaLine& ifFalse, const EurekaLine& ifTrue)
{
    EurekaLine line(ifFalse.rbegin(), ifFalse.rend());
    for (std::size_t index = 1; index < line.size(); ++index)
        line[index].link = ifFalse[line.size() - index].link;
    line.insert(line.end(), ifTrue.begin() + 1, ifTrue.end());
    return line;
}

/// Empty if the step is not well told by chains.
std::vector<EurekaLine> tidied(std::vector<EurekaLine> lines, const Step& step)
{
    const Claim& first = step.reasoning.links.front().claim;
    if (step.reasoning.argument == Argument::TwoColours) {
        const bool failsItself =
            std::ranges::count(step.removed, Candidate{first.cells.front(), first.digits.first()})
            > 0;
        if (failsItself || lines.size() > 1)
            return {};
        return {chainOfColouring(lines.front())};
    }
    if (lines.size() == 2
        && step.reasoning.links[lines.front().size()].claim
            == Claim{first.cells, first.digits, true}
        && !first.holds)
        return {chainOfCases(lines[0], lines[1])};
    return lines;
}

} // namespace

QString eurekaOf(const Step& step, const Shape& shape)
{
    const std::vector<Link>& links = step.reasoning.links;
    if (!runsInLines(links))
        return {};
    std::vector<EurekaLine> lines;
    for (const Link& link : links) {
        if (link.rule == LinkReason::Supposed)
            lines.emplace_back();
        EurekaLine& line = lines.back();
        line.push_back({link.claim.holds ? LinkStrength::Strong : LinkStrength::Weak,
                        link.claim.cells, link.claim.digits});
        // A link within an almost locked set is written with all of the set's cells.
        if (link.rule == LinkReason::LockedSet)
            line.back().cells = line[line.size() - 2].cells = step.evidence.groups[link.set].cells;
    }
    QStringList texts;
    for (const EurekaLine& line : tidied(std::move(lines), step))
        texts << eurekaLine(line, shape);
    if (texts.isEmpty())
        return {};
    if (step.reasoning.argument == Argument::Loop)
        texts.last() += " - loop";
    return withResult(texts.join(u"\n|| "), step.placed, step.removed, shape);
}

QString eurekaOf(const ChainCheck& check, const Shape& shape)
{
    if (check.path.empty() || check.firstFault()
        || std::ranges::any_of(check.verdicts,
                               [](const LinkVerdict& each) { return each.candidates.size() > 2; }))
        return {};
    EurekaLine line{{{}, {check.path.front().cell}, {check.path.front().digit}}};
    for (const LinkVerdict& verdict : check.verdicts)
        line.push_back({verdict.link.strength, {verdict.link.to.cell}, {verdict.link.to.digit}});
    return withResult(eurekaLine(line, shape), check.upshot.placed, check.upshot.removed, shape);
}

} // namespace nonet
