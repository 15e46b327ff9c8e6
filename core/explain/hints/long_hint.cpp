#include "core/explain/hints/long_hint.h"

namespace nonet {
namespace {

/// In long hints, a sentence has about sixteen English words.
constexpr int mostSentencesUnwarned = 45;
constexpr qsizetype mostStepsNamed = 3;

struct LongHintWords {
    Q_DECLARE_TR_FUNCTIONS(Hint)

public:
    static Sentence warning(std::size_t pageCount)
    {
        return Sentence::fromMarkup(tr("The reasoning is very long: in full, it takes %n page(s).",
                                       nullptr, static_cast<int>(pageCount)));
    }

    static Slide notice(std::size_t pageCount, std::span<const HintStep> readable)
    {
        Slide slide{tr("A long way to the next digit"),
                    {{{warning(pageCount),
                       Sentence::fromMarkup(tr("You can have the digit without it."))}}}};
        if (readable.empty())
            return slide;
        QStringList titles;
        for (const HintStep& step : readable)
            titles << step.slides.back().title;
        titles.removeDuplicates();
        const QString start = titles.size() <= mostStepsNamed
            ? tr("The first part is short enough to read: %1.").arg(Names::list(titles))
            : tr("The first part is short enough to read.");
        slide.page.paragraphs.push_back({Sentence::fromMarkup(start)});
        return slide;
    }
};

int sentencesOn(const Page& page)
{
    std::size_t count = 0;
    for (const Paragraph& paragraph : page.paragraphs)
        count += paragraph.size();
    return static_cast<int>(count);
}

} // namespace

int sentenceCountOf(std::span<const Page> pages)
{
    int count = 0;
    for (const Page& page : pages)
        count += sentencesOn(page);
    return count;
}

int sentenceCountOf(std::span<const Slide> slides)
{
    int count = 0;
    for (const Slide& slide : slides)
        count += sentencesOn(slide.page);
    return count;
}

bool isTooLong(int sentenceCount) { return sentenceCount > mostSentencesUnwarned; }

std::optional<LongWay> longWayThrough(std::span<const HintStep> steps)
{
    int sentences = 0;
    int readable = 0;
    std::size_t pages = 0;
    for (const HintStep& step : steps) {
        const auto reasoning = std::span(step.slides).subspan(1);
        sentences += sentenceCountOf(reasoning);
        pages += reasoning.size();
        readable += isTooLong(sentences) ? 0 : 1;
    }
    if (!isTooLong(sentences))
        return std::nullopt;
    return LongWay{LongHintWords::notice(pages, steps.first(readable)), readable};
}

Sentence lengthWarning(std::span<const Slide> slides)
{
    return LongHintWords::warning(slides.size());
}

} // namespace nonet
