#pragma once

#include "core/drafting/drawing_tool.h"
#include "ui/desk/card.h"

#include <QCoreApplication>

namespace nonet {

class DraftDocument;

/// Puts the tool in hand into words, with a button for all that its keys do.
class LayoutTool {
    Q_DECLARE_TR_FUNCTIONS(LayoutTool)

public:
    /// The document must have a tool, and outlive the card.
    static Card card(DraftDocument& document);

private:
    explicit LayoutTool(DraftDocument& document);

    QString state() const;
    QString place() const;
    QString help() const;
    QString confirmation() const;
    QString describe(const DrawingFault& fault) const;
    QString describe(ClueFault refusal) const;
    std::vector<Card::Action> links() const;
    Card::Action action(const QString& label, const std::function<void(DrawingTool&)>& use) const;

    DraftDocument& document_;
    const DrawingTool& tool_;
    const Stencil& stencil_;
    const Shape& shape_;
};

} // namespace nonet
