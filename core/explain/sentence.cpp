#include "core/explain/sentence.h"

#include "core/explain/grammar.h"

#include <QRegularExpression>

namespace nonet {

Sentence Sentence::fromMarkup(const QString& translated)
{
    static const QRegularExpression toned(QStringLiteral("<([gabvr])>(.*?)</\\1>"));
    static const QRegularExpression expertCell(QStringLiteral("^r\\d+c\\d"));
    static const QString tagsByTone = QStringLiteral("-gabvr");

    const QString markup = inflect(translated);
    Sentence sentence;
    const auto add = [&](QString text, Tone tone) {
        if (text.isEmpty())
            return;
        if (sentence.phrases_.empty() && !text.contains(expertCell))
            text[0] = text[0].toUpper();
        sentence.phrases_.push_back({std::move(text), tone});
    };
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : toned.globalMatch(markup)) {
        add(markup.mid(done, match.capturedStart() - done), Tone::Plain);
        add(match.captured(2), static_cast<Tone>(tagsByTone.indexOf(match.captured(1))));
        done = match.capturedEnd();
    }
    add(markup.mid(done), Tone::Plain);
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
