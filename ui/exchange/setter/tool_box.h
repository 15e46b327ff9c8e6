#pragma once

#include <QWidget>

namespace nonet {

class CardView;
class DraftDocument;
class StencilList;

/// The setter's tools, and how to work the one in hand.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    explicit ToolBox(DraftDocument& document);

signals:
    void chosen();

private:
    void refresh();

    DraftDocument& document_;
    StencilList* list_;
    CardView* card_;
};

} // namespace nonet
