#include "core/explain/grammar.h"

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

} // namespace

QString inflect(QString text)
{
    static const QRegularExpression innermost(R"(\{(\w+):([^{}]*)\})");
    while (text.contains(u'{')) {
        const QRegularExpressionMatch request = innermost.match(text);
        if (!request.hasMatch())
            break;
        QString name = request.captured(2);
        for (const Inflection& rule : inflections()) {
            if (rule.form == request.capturedView(1))
                name.replace(rule.pattern, rule.replacement);
        }
        text.replace(request.capturedStart(), request.capturedLength(), name);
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
