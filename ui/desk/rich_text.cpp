#include "ui/desk/rich_text.h"

#include "core/explain/grammar.h"
#include "ui/paint/theme.h"

#include <QApplication>
#include <QLabel>
#include <QRegularExpression>

namespace nonet {
namespace {

QString escapedForProse(const QString& text)
{
    // A line may break within a long path or sum, but not within "row 4" or "+ 12".
    static const QRegularExpression beforeNumber(R"((?<=[\p{L}+=]) (?=\d))");
    return text.toHtmlEscaped().replace(u'/', "/&#8203;").replace(beforeNumber, "&nbsp;");
}

class ProseWriter {
public:
    explicit ProseWriter(std::optional<MentionLinks> links) : links_(links) {}

    QString write(std::span<const Paragraph> paragraphs)
    {
        QString html;
        for (const Paragraph& paragraph : paragraphs) {
            QStringList sentences;
            for (const Sentence& sentence : paragraph)
                sentences << write(sentence);
            html += QString("<p style='margin:%1px 0 0 0; line-height:116%'>")
                        .arg(html.isEmpty() ? 0 : 9)
                + joinSentences(sentences) + "</p>";
        }
        return html;
    }

private:
    QString write(const Sentence& sentence)
    {
        const std::span<const Mention> mentions =
            links_ ? sentence.mentions() : std::span<const Mention>();
        const QString text = sentence.text();
        QString html;
        qsizetype done = 0;
        for (const Phrase& phrase : sentence.phrases()) {
            const qsizetype end = done + phrase.text.size();
            QString part;
            const auto take = [&](qsizetype upTo) {
                const qsizetype from = std::exchange(done, std::clamp(upTo, done, end));
                return escapedForProse(text.sliced(from, done - from));
            };
            for (std::size_t index = 0; index < mentions.size(); ++index) {
                part += take(mentions[index].start);
                if (const QString name = take(mentions[index].end); !name.isEmpty())
                    part += link(name, links_->first + static_cast<int>(index), phrase.tone);
            }
            part += take(end);
            html += phrase.tone == Tone::Plain
                ? part
                : QString("<span style='font-weight:600; color:%1'>%2</span>")
                      .arg(theme_.tone(phrase.tone).ink.name(), part);
        }
        if (links_)
            links_->first += static_cast<int>(mentions.size());
        return html;
    }

    QString link(const QString& name, int number, Tone tone) const
    {
        const bool isMarked = links_->marked == number;
        const QColor& ink = tone == Tone::Plain ? theme_.text : theme_.tone(tone).ink;
        const QString look = isMarked
            ? QString("color:%1; background-color:%2; text-decoration:none")
                  .arg(theme_.onAccent.name(), theme_.accent.name())
            : QString("color:%1; text-decoration-color:%2")
                  .arg(ink.name(), theme_.disabledText.name());
        return QString("<a href='%1' style='%2'>%3</a>").arg(QString::number(number), look, name);
    }

    std::optional<MentionLinks> links_;
    const Theme& theme_ = themeOf(QApplication::palette());
};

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
    label.setText(ProseWriter(std::nullopt).write(paragraphs));
    label.setAccessibleName(toPlainText(paragraphs));
}

void setProse(QLabel& label, std::span<const Paragraph> paragraphs, MentionLinks links)
{
    label.setText(ProseWriter(links).write(paragraphs));
    label.setAccessibleName(toPlainText(paragraphs));
}

QString toPlainText(std::span<const Paragraph> paragraphs)
{
    QStringList texts;
    std::ranges::transform(paragraphs, std::back_inserter(texts), textOf);
    return joinSentences(texts);
}

} // namespace nonet
