#pragma once

#include "core/drafting/drawing_tool.h"

#include <QObject>

class QLineEdit;

namespace nonet {

/// The puzzle in the editor and the tool in hand. All input goes through here, and the views
/// follow.
class DraftDocument : public QObject {
    Q_OBJECT

public:
    DraftDocument(const Record& start, std::vector<CellSet> begunRegions);

    const Transcript& transcript() const { return transcript_; }
    const LayoutDraft& sketch() const { return transcript_.sketch(); }
    const Puzzle& puzzle() const { return transcript_.puzzle(); }
    const Details& details() const { return transcript_.details(); }
    Record record() const { return {puzzle(), details()}; }
    /// Both are null while givens are being typed.
    const DrawingTool* tool() const { return tool_ ? &*tool_ : nullptr; }
    const Stencil* stencil() const { return tool_ ? &tool_->stencil() : nullptr; }

    void takeTool(const Stencil* stencil);
    void edit(const std::function<void(Transcript&)>& change);
    /// Does nothing without a tool.
    void draw(const std::function<void(DrawingTool&)>& use);
    void replace(const Puzzle& puzzle);
    void describe(std::string Details::*detail, const QString& text);
    /// The field shows that detail from now on, and changes it.
    void bind(QLineEdit& field, std::string Details::*detail);

    // These go to the tool, or without one to the givens.
    void type(Digit digit);
    void space();
    void backspace();
    void erase();

signals:
    /// The givens or the rules have changed.
    void redrawn();
    /// The title, the author or the rules text has.
    void described();
    /// After all input but describe(), and after the other two.
    void touched();

private:
    void watch(const std::function<void()>& input);

    Transcript transcript_;
    std::optional<DrawingTool> tool_;
};

} // namespace nonet
