#include "ui/exchange/setter/tool_box.h"

#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/exchange/entry/draft_document.h"
#include "ui/exchange/entry/layout_tool.h"
#include "ui/exchange/entry/proof_card.h"
#include "ui/exchange/setter/stencil_list.h"

#include <QBoxLayout>
#include <QLabel>

namespace nonet {

ToolBox::ToolBox(DraftDocument& document)
    : document_(document), list_(new StencilList), card_(new CardView)
{
    setFixedWidth(scaled(260));
    card_->setObjectName("tool");
    card_->setFixedHeight(scaled(264));
    QLabel* heading = makeLabel(tr("T&ools"), LabelStyle::Strong);
    heading->setBuddy(list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(heading);
    layout->addWidget(list_, 1);
    layout->addWidget(card_);
    connect(list_, &StencilList::browsed, &document, &DraftDocument::takeTool);
    connect(list_, &StencilList::chosen, this, &ToolBox::chosen);
    connect(&document, &DraftDocument::touched, this, &ToolBox::refresh);
    refresh();
}

void ToolBox::refresh()
{
    list_->present(document_.stencil(), *document_.puzzle().shape);
    card_->setCard(document_.tool() ? LayoutTool::card(document_) : ProofCard::welcome());
}

} // namespace nonet
