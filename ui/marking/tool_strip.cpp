#include "ui/marking/tool_strip.h"

#include "ui/desk/controls.h"
#include "ui/desk/icons.h"
#include "ui/desk/notice_frame.h"
#include "ui/marking/chip.h"
#include "ui/marking/stylus.h"
#include "ui/marking/tool_actions.h"
#include "ui/paint/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <array>

namespace nonet {
namespace {

/// In the order of MarkingTool.
constexpr std::array toolIcons{Icon::Pointer, Icon::ColouredNote, Icon::StrongLink, Icon::WeakLink,
                               Icon::FreeLine};

/// Shows what it announces, in two small lines at most. It asks for no room of its own.
class PromptLine : public NoticeFrame {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setPen(themeOf(palette()).quietText);
        painter.setFont(boardFont(scaled(12), QFont::Normal));
        const QRect room = rect().adjusted(scaled(8), 0, 0, 0);
        // Less than two whole lines, since the first may break early.
        const QString text = painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight,
                                                              room.width() * 7 / 4);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap, text);
    }
};

} // namespace

ToolStrip::ToolStrip(const ToolActions& actions, const Stylus& stylus, Settings& settings,
                     QWidget* parent)
    : QWidget(parent), actions_(actions), stylus_(stylus), settings_(settings),
      prompt_(new PromptLine)
{
    setAccessibleName(tr("Marking tools"));
    prompt_->setObjectName("prompt");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(chipGap);
    for (std::size_t index = 0; QAction * tool : actions.tools())
        addChip(makeChip(*this, *tool))->setIcon(makeIcon(toolIcons.at(index++)));
    row->addSpacing(2 * chipGap);
    swatch_ = addChip(makeChip(*this, QString()));
    swatch_->setMenu(&actions.colours());
    QPushButton* wipe = addChip(makeChip(*this, plainTextOf(*actions.wipes().menuAction())));
    wipe->setIcon(makeIcon(Icon::Wipe));
    wipe->setMenu(&actions.wipes());
    row->addWidget(prompt_, 1);
    addChip(makeClosingChip(*this, tr("Hide the marking tools"), settings,
                            &Preferences::showsMarkingTools));
}

void ToolStrip::refresh()
{
    const int colour = stylus_.draft().colour;
    swatch_->setIcon(actions_.swatch(colour));
    swatch_->setAccessibleName(tr("The colour for notes and lines is %1").arg(colour));
    swatch_->setToolTip(swatch_->accessibleName());

    // Out of sight, it has nothing to say to a screen reader either.
    const bool isShown = settings_.preferences().showsMarkingTools;
    announce(*prompt_, isShown ? stylus_.prompt() : QString());
    prompt_->setToolTip(prompt_->accessibleName());
    prompt_->update();
}

QPushButton* ToolStrip::addChip(QPushButton* chip)
{
    chip->setProperty("iconOnly", true);
    chip->setFixedSize(chipSide(), chipSide());
    layout()->addWidget(chip);
    return chip;
}

} // namespace nonet
