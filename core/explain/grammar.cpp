#include "core/explain/grammar.h"

#include "core/explain/mention.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace nonet {
namespace {

struct Inflection {
    QString form;
    QRegularExpression pattern;
    QString replacement;
};

const std::vector<Inflection>& inflections()
{
    //: Not for players. Write one rule a line, such as: dat /der Block/dem Block/
    //: A sentence then asks for that form of a name with {dat:%1}. All of the form's rules are
    //: applied in order, and a pattern is a regular expression. Other lines are ignored.
    const QString source = QCoreApplication::translate("Grammar", "No forms are needed.");

    thread_local QString parsed;
    thread_local std::vector<Inflection> rules;
    if (std::exchange(parsed, source) != source) {
        const QRegularExpression rule(R"(^(\w+) /([^/]*)/([^/]*)/$)",
                                      QRegularExpression::MultilineOption);
        rules.clear();
        for (const QRegularExpressionMatch& match : rule.globalMatch(source)) {
            rules.push_back({match.captured(1),
                             QRegularExpression(match.captured(2),
                                                QRegularExpression::UseUnicodePropertiesOption),
                             match.captured(3)});
        }
    }
    return rules;
}

bool isFullWidth(QChar letter) { return letter >= u'\u2E80' && !letter.isSurrogate(); }

QString replacementFor(const QRegularExpressionMatch& match, const QString& form)
{
    QString text;
    for (qsizetype index = 0; index < form.size(); ++index) {
        if (form[index] == u'\\' && index + 1 < form.size() && form[index + 1].isDigit())
            text += match.captured(form[++index].digitValue());
        else
            text += form[index];
    }
    return text;
}

/// Replaces some of the text, and keeps each mention on its own words.
void rewrite(MentioningText& name, qsizetype start, QStringView before, QStringView after)
{
    for (; !before.empty() && !after.empty() && before.back() == after.back(); after.chop(1))
        before.chop(1);
    while (!before.empty() && !after.empty() && before.front() == after.front()) {
        before = before.sliced(1);
        after = after.sliced(1);
        ++start;
    }
    name.text.replace(start, before.size(), after.toString());
    const qsizetype end = start + before.size();
    const qsizetype growth = after.size() - before.size();
    qsizetype done = 0;
    for (Mention& mention : name.mentions) {
        mention.start =
            mention.start >= end ? mention.start + growth : std::min(mention.start, start);
        if (mention.end > start)
            mention.end = std::max(mention.end, end) + growth;
        mention.start = std::max(mention.start, done);
        done = mention.end = std::max(mention.end, mention.start);
    }
}

/// A contraction or an ending may have left a mention's edge inside a word.
void widenToWords(MentioningText& name)
{
    const auto splitsWord = [&](qsizetype at) {
        const auto isSpelt = [](QChar letter) { return letter.isLetter() && !isFullWidth(letter); };
        return at > 0 && at < name.text.size() && isSpelt(name.text[at - 1])
            && isSpelt(name.text[at]);
    };
    qsizetype done = 0;
    for (Mention& mention : name.mentions) {
        while (splitsWord(mention.start))
            --mention.start;
        while (splitsWord(mention.end))
            ++mention.end;
        mention.start = std::max(mention.start, done);
        done = mention.end;
    }
}

/// The rules see the words alone.
QString inflected(const QString& encoded, QStringView form)
{
    MentioningText name = MentioningText::decoded(encoded);
    for (const Inflection& rule : inflections()) {
        if (rule.form != form)
            continue;
        const QString before = name.text;
        for (const QRegularExpressionMatch& match : rule.pattern.globalMatch(before)) {
            rewrite(name, match.capturedStart() + name.text.size() - before.size(),
                    match.capturedView(), replacementFor(match, rule.replacement));
        }
    }
    widenToWords(name);
    return name.encoded();
}

} // namespace

QString inflect(QString text)
{
    static const QRegularExpression innermost(R"(\{(\w+):([^{}]*)\})");
    while (text.contains(u'{')) {
        const QRegularExpressionMatch request = innermost.match(text);
        if (!request.hasMatch())
            break;
        text.replace(request.capturedStart(), request.capturedLength(),
                     inflected(request.captured(2), request.capturedView(1)));
    }
    return text;
}

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        if (!text.isEmpty() && !isFullWidth(text.back()))
            text += u' ';
        text += sentence;
    }
    return text;
}

qsizetype widthInLetters(QStringView text)
{
    return text.size() + std::ranges::count_if(text, isFullWidth);
}

} // namespace nonet
