#include "ui/desk/rich_text.h"

#include "core/explain/grammar.h"
#include "ui/paint/theme.h"

#include <QApplication>
#include <QLabel>
#include <QRegularExpression>

namespace nonet {
namespace {

QString toRichText(std::span<const Paragraph> paragraphs, const Theme& theme)
{
    QString html;
    for (const Paragraph& paragraph : paragraphs) {
        QStringList sentences;
        for (const Sentence& sentence : paragraph) {
            QString& text = sentences.emplace_back();
            for (const Phrase& phrase : sentence.phrases()) {
                // A line may break within a long path or sum, but not within "row 4" or "+ 12".
                static const QRegularExpression beforeNumber(R"((?<=[\p{L}+=]) (?=\d))");
                const QString escaped = phrase.text.toHtmlEscaped()
                                            .replace(u'/', "/&#8203;")
                                            .replace(beforeNumber, "&nbsp;");
                text += phrase.tone == Tone::Plain
                    ? escaped
                    : QString("<span style='font-weight:600; color:%1'>%2</span>")
                          .arg(theme.tone(phrase.tone).ink.name(), escaped);
            }
        }
        html +=
            QString("<p style='margin:%1px 0 0 0; line-height:116%'>").arg(html.isEmpty() ? 0 : 9)
            + joinSentences(sentences) + "</p>";
    }
    return html;
}

} // namespace

QLabel* makeProse()
{
    auto* label = new QLabel;
    label->setWordWrap(true);
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignTop);
    return label;
}

void setProse(QLabel& label, std::span<const Paragraph> paragraphs)
{
    label.setText(toRichText(paragraphs, themeOf(QApplication::palette())));
    label.setAccessibleName(toPlainText(paragraphs));
}

QString toPlainText(std::span<const Paragraph> paragraphs)
{
    QStringList texts;
    std::ranges::transform(paragraphs, std::back_inserter(texts), textOf);
    return joinSentences(texts);
}

} // namespace nonet
