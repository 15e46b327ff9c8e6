#include "ui/exchange/entry/draft_document.h"

#include <QLineEdit>

namespace nonet {

DraftDocument::DraftDocument(const Record& start, std::vector<CellSet> begunRegions)
    : transcript_(LayoutDraft(start.puzzle, std::move(begunRegions)),
                  {start.details.title, start.details.author, start.details.description})
{}

void DraftDocument::takeTool(const Stencil* stencil)
{
    watch([&] {
        if (stencil)
            tool_.emplace(*stencil, transcript_);
        else
            tool_.reset();
    });
}

void DraftDocument::edit(const std::function<void(Transcript&)>& change)
{
    watch([&] {
        change(transcript_);
        if (tool_)
            tool_->restart();
    });
}

void DraftDocument::draw(const std::function<void(DrawingTool&)>& use)
{
    if (tool_)
        watch([&] { use(*tool_); });
}

void DraftDocument::replace(const Puzzle& puzzle)
{
    edit([&](Transcript& transcript) { transcript.replace(puzzle); });
}

void DraftDocument::describe(std::string Details::*detail, const QString& text)
{
    Details next = details();
    next.*detail = text.trimmed().toStdString();
    if (next == details())
        return;
    transcript_.describe(std::move(next));
    emit described();
}

void DraftDocument::bind(QLineEdit& field, std::string Details::*detail)
{
    const auto follow = [this, &field, detail] {
        if (const QString text = QString::fromStdString(details().*detail);
            text != field.text().trimmed()) {
            const QSignalBlocker quiet(field);
            field.setText(text);
        }
    };
    follow();
    connect(this, &DraftDocument::described, &field, follow);
    connect(&field, &QLineEdit::textChanged, this,
            [this, detail](const QString& text) { describe(detail, text); });
}

void DraftDocument::type(Digit digit)
{
    watch([&] { tool_ ? tool_->type(digit) : transcript_.type(digit); });
}

void DraftDocument::space()
{
    watch([&] { tool_ ? tool_->vary() : transcript_.type(noDigit); });
}

void DraftDocument::backspace()
{
    watch([&] { tool_ ? tool_->backspace() : transcript_.backspace(); });
}

void DraftDocument::erase()
{
    watch([&] { tool_ ? tool_->erase() : transcript_.erase(); });
}

void DraftDocument::watch(const std::function<void()>& input)
{
    const LayoutDraft sketchBefore = sketch();
    const Details detailsBefore = details();
    input();
    if (sketch() != sketchBefore)
        emit redrawn();
    if (details() != detailsBefore)
        emit described();
    emit touched();
}

} // namespace nonet
