#include "tests/core/chains/proofreader.h"

#include <QRegularExpression>

#include <set>

namespace nonet::test {
namespace {

constexpr int maxCharactersOnPage = 400;
constexpr std::size_t maxMarksOnPage = 250;

QString textOf(const Page& page)
{
    QStringList sentences;
    for (const Paragraph& paragraph : page.paragraphs) {
        for (const Sentence& sentence : paragraph)
            sentences << sentence.text();
    }
    return sentences.join(u' ');
}

/// Letters that are supposed never repeat, and one that is forced sees both of the others.
bool lettersAddUp(const Marks& marks, const Shape& shape)
{
    return std::ranges::all_of(marks.unknowns, [&](const Marks::Unknown& own) {
        std::set<std::string> seen;
        for (const Marks::Unknown& other : marks.unknowns) {
            if (other.tone != Tone::Wrong && other.cell != own.cell
                && shape.sees(own.cell, other.cell))
                seen.insert(other.letters);
        }
        return !seen.contains(own.letters) && (own.tone != Tone::Wrong || seen.size() == 2);
    });
}

const char* blemishOf(const Page& page, const Position& position)
{
    static const QRegularExpression slip(R"([%<>]|  | [.,:]|^[^A-Z0-9]|[^.]$)");
    const QString text = textOf(page);
    const Marks& marks = page.marks;
    if (text.isEmpty() || text.contains(slip))
        return "has a slip in its words";
    if (text.size() > maxCharactersOnPage)
        return "is too long";
    if (marks.badges.empty() && marks.tints.empty())
        return "draws nothing";
    if (marks.badges.size() + marks.arrows.size() + marks.frames.size() > maxMarksOnPage)
        return "draws too much";
    if (!lettersAddUp(marks, position.shape()))
        return "has a letter that does not follow";
    for (const Marks::Arrow& arrow : marks.arrows) {
        if (!position.has(arrow.from) || !position.has(arrow.to) || arrow.from == arrow.to)
            return "has an arrow that does not join two candidates";
    }
    return nullptr;
}

} // namespace

QString firstBlemishIn(const Step& step, const Position& position)
{
    const Explanation explanation = explain(step, position);
    const Names names(position.shape());
    std::set<Candidate> struck;
    int depth = -1;
    int pagesWithArrow = 0;
    for (const Page& page : explanation.pages) {
        if (const char* blemish = blemishOf(page, position))
            return QString("a page %1: %2").arg(blemish, textOf(page));
        if (page.depth > std::exchange(depth, page.depth) + 1)
            return "a branch has no heading: " + textOf(page);
        pagesWithArrow += std::ranges::count(page.marks.arrows, false, &Marks::Arrow::faint) > 0;
        for (const Marks::Badge& badge : page.marks.badges) {
            if (badge.style == Marks::Badge::Style::Struck)
                struck.insert(badge.candidate);
        }
    }
    if (depth != 0)
        return "the conclusion is inside a branch";

    const auto arrowsDue = std::ranges::count_if(step.reasoning.links, [&](const Link& link) {
        // A link that only blocks a candidate is drawn with the one that it forces.
        const bool forces = link.rule == LinkReason::LastDigit || link.rule == LinkReason::LastPlace
            || link.rule == LinkReason::LockedSet;
        return step.reasoning.argument != Argument::TwoColours && !link.causes.empty() && forces;
    });
    const bool isDoublyJoined =
        step.technique == Technique::AlsXz && step.reasoning.argument == Argument::Loop;
    if (pagesWithArrow < arrowsDue && !isDoublyJoined)
        return "a link has no page with an arrow";
    for (const Candidate removed : step.removed) {
        if (!struck.contains(removed))
            return "a removal is not struck";
        if (explanation.nudge.text().contains(names.cell(removed.cell))
            && !explanation.nudge.text().contains("region"))
            return "the nudge gives the result away";
    }
    return explanation.title.isEmpty() || explanation.nudge.text().isEmpty() ? "no title or nudge"
                                                                             : QString();
}

QString transcriptOf(const Explanation& explanation)
{
    QString transcript = explanation.title + ": " + explanation.nudge.text() + u'\n';
    for (const Page& page : explanation.pages)
        transcript += QString(2 * page.depth, u' ') + textOf(page) + u'\n';
    return transcript;
}

} // namespace nonet::test
