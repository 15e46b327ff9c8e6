#include "ui/exchange/setter/text_page.h"

#include "core/explain/rule_sentences.h"
#include "ui/desk/controls.h"
#include "ui/exchange/entry/draft_document.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>

namespace nonet {

TextPage::TextPage(DraftDocument& document)
    : document_(document), rules_(new QPlainTextEdit),
      note_(makeWrappingLabel({}, LabelStyle::Quiet)),
      rewrite_(makeButton(tr("Write it from the clues again"), ButtonStyle::Link))
{
    auto* author = new QLineEdit;
    author->setObjectName("author");
    author->setPlaceholderText(tr("Optional"));
    document.bind(*author, &Details::author);
    rules_->setAccessibleName(tr("Rules text"));
    rules_->setTabChangesFocus(true);
    rules_->setMinimumHeight(scaled(50));
    auto* form = new QFormLayout;
    form->addRow(tr("&Author"), author);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(form);
    layout->addWidget(rules_, 1);
    layout->addWidget(note_);
    layout->addWidget(rewrite_, 0, Qt::AlignLeft);

    connect(rules_, &QPlainTextEdit::textChanged, this, &TextPage::takeText);
    connect(rewrite_, &QPushButton::clicked, this, [this] {
        document_.describe(&Details::description, {});
        rules_->setFocus();
    });
    connect(&document, &DraftDocument::redrawn, this, &TextPage::refresh);
    connect(&document, &DraftDocument::described, this, &TextPage::refresh);
    refresh();
}

QString TextPage::writtenText() const { return ruleSentencesOf(document_.puzzle()).join("\n\n"); }

/// As a line edit does: of what has just come in, the end that makes the text too long goes.
void TextPage::dropSurplus()
{
    const QString text = rules_->toPlainText();
    const qsizetype before = QString::fromStdString(document_.details().description).size();
    const qsizetype surplus = text.size() - std::max<qsizetype>(longestLabel, before);
    if (surplus <= 0)
        return;
    QTextCursor cursor = rules_->textCursor();
    if (cursor.position() < surplus)
        cursor.movePosition(QTextCursor::End);
    const qsizetype start = cursor.position() - surplus;
    const QSignalBlocker quiet(rules_);
    cursor.joinPreviousEditBlock();
    cursor.setPosition(start - (text[start].isLowSurrogate() ? 1 : 0), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    cursor.endEditBlock();
}

void TextPage::takeText()
{
    dropSurplus();
    const QScopedValueRollback typing(isTyping_, true);
    const QString text = rules_->toPlainText();
    // No text at all stands for the one that writes itself.
    document_.describe(&Details::description, text.trimmed() == writtenText() ? QString() : text);
}

void TextPage::refresh()
{
    const QString own = QString::fromStdString(document_.details().description);
    note_->setText(own.isEmpty() ? tr("This text follows the clues until you change it.")
                                 : tr("This text no longer follows the clues."));
    rewrite_->setHidden(own.isEmpty());
    rules_->setPlaceholderText(writtenText());
    const QString text = own.isEmpty() ? writtenText() : own;
    if (!isTyping_ && text != rules_->toPlainText().trimmed()) {
        const QSignalBlocker quiet(rules_);
        rules_->setPlainText(text);
    }
}

} // namespace nonet
