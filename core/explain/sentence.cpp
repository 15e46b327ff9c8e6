#include "core/explain/sentence.h"

#include "core/explain/grammar.h"

#include <QRegularExpression>

namespace nonet {

Sentence Sentence::fromMarkup(const QString& translated)
{
    static const QRegularExpression tag(QStringLiteral("<(/?)([gabvr])>"));
    static const QRegularExpression expertCell(QStringLiteral("^r\\d+c\\d"));
    static const QString tagsByTone = QStringLiteral("-gabvr");

    const MentioningText markup = MentioningText::decoded(inflect(translated));
    Sentence sentence;
    for (const Mention& mention : markup.mentions)
        sentence.mentions_.push_back({.cells = mention.cells});
    const auto add = [&](qsizetype start, qsizetype end, Tone tone) {
        if (start == end)
            return;
        QString text = markup.text.sliced(start, end - start);
        if (sentence.phrases_.empty() && !text.contains(expertCell))
            text[0] = text[0].toUpper();
        sentence.phrases_.push_back({std::move(text), tone});
        // The tags are left out, so a place in the text is the sum of the phrases before it.
        for (std::size_t index = 0; index < markup.mentions.size(); ++index) {
            const Mention& tagged = markup.mentions[index];
            sentence.mentions_[index].start += std::clamp(tagged.start, start, end) - start;
            sentence.mentions_[index].end += std::clamp(tagged.end, start, end) - start;
        }
    };
    qsizetype done = 0;
    // A translation may put a name that has its own tone within a phrase of another.
    std::vector<Tone> tones{Tone::Plain};
    for (const QRegularExpressionMatch& match : tag.globalMatch(markup.text)) {
        add(done, match.capturedStart(), tones.back());
        if (match.capturedLength(1) == 0)
            tones.push_back(static_cast<Tone>(tagsByTone.indexOf(match.captured(2))));
        else if (tones.size() > 1)
            tones.pop_back();
        done = match.capturedEnd();
    }
    add(done, markup.text.size(), Tone::Plain);
    std::erase_if(sentence.mentions_,
                  [](const Mention& each) { return each.start == each.end || each.cells.empty(); });
    return sentence;
}

Sentence Sentence::plain(const QString& text)
{
    Sentence sentence;
    sentence.phrases_.push_back({text});
    return sentence;
}

QString Sentence::text() const
{
    QString text;
    for (const Phrase& phrase : phrases_)
        text += phrase.text;
    return text;
}

std::vector<Paragraph> paragraphsFrom(const QStringList& markups)
{
    std::vector<Paragraph> paragraphs;
    for (const QString& markup : markups)
        paragraphs.push_back({Sentence::fromMarkup(markup)});
    return paragraphs;
}

QString textOf(const Paragraph& paragraph)
{
    QStringList texts;
    for (const Sentence& sentence : paragraph)
        texts << sentence.text();
    return joinSentences(texts);
}

int panelLinesOf(const Paragraph& paragraph)
{
    constexpr qsizetype lettersInALine = 38;
    return static_cast<int>(widthInLetters(textOf(paragraph)) / lettersInALine) + 1;
}

QString polished(const QString& translated) { return Sentence::fromMarkup(translated).text(); }

} // namespace nonet
