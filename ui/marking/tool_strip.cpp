#include "ui/marking/tool_strip.h"

#include "ui/desk/controls.h"
#include "ui/desk/document.h"
#include "ui/desk/icons.h"
#include "ui/desk/notice_frame.h"
#include "ui/marking/chip.h"
#include "ui/marking/stylus.h"
#include "ui/paint/emblem.h"
#include "ui/paint/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace nonet {
namespace {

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

QIcon swatchOf(int colour, bool hasPattern)
{
    constexpr int side = 64;
    const Theme& theme = themeOf(QApplication::palette());
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const bool isPatterned = hasPattern || theme.showsPatterns;
    paintToken(painter, QRectF(picture.rect()).center(), side * (isPatterned ? 0.38 : 0.47), colour,
               theme, isPatterned);
    // A pale colour needs a rim to show on the bar.
    if (!isPatterned) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.text, side / 12.0));
        painter.drawEllipse(QRectF(picture.rect()).center(), side * 0.45, side * 0.45);
    }
    painter.end();
    return picture;
}

} // namespace

ToolStrip::ToolStrip(const WindowContext& app, Stylus& stylus, QWidget* parent)
    : QWidget(parent), app_(app), stylus_(stylus), tools_(new QActionGroup(this)),
      colours_(new QMenu(tr("C&olour"), this)), wipes_(new QMenu(tr("Wi&pe Off"), this)),
      prompt_(new PromptLine)
{
    setAccessibleName(tr("Marking tools"));
    prompt_->setObjectName("prompt");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(chipGap);
    addTools();
    row->addSpacing(2 * chipGap);
    addColours();
    addWipes();
    row->addWidget(prompt_, 1);
    addChip(makeClosingChip(*this, tr("Hide the marking tools"), app.settings,
                            &Preferences::showsMarkingTools));

    connect(&stylus, &Stylus::changed, this, [this] {
        if (stylus_.tool() != MarkingTool::None)
            app_.settings.prefer(&Preferences::showsMarkingTools, true);
        refresh();
    });
    connect(&app.settings, &Settings::preferencesChanged, this, [this] {
        if (!app_.settings.preferences().showsMarkingTools)
            stylus_.choose(MarkingTool::None);
        paintSwatches();
    });
    for (const auto signal : {&Document::boardChanged, &Document::pausedChanged})
        connect(&app.document, signal, this, &ToolStrip::refresh);
    paintSwatches();
}

void ToolStrip::addActionsTo(QMenu& menu)
{
    menu.addActions(tools_->actions());
    menu.addSeparator();
    menu.addMenu(colours_);
    menu.addMenu(wipes_);
}

void ToolStrip::addTools()
{
    const auto add = [&](MarkingTool tool, Icon icon, const QString& text,
                         const QKeySequence& keys) {
        QAction* action = tools_->addAction(text);
        action->setShortcut(keys);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, tool] {
            stylus_.choose(tool == stylus_.tool() ? MarkingTool::None : tool);
            // The next keys are meant for the board.
            window()->setFocus();
        });
        addChip(makeChip(*this, *action))->setIcon(makeIcon(icon));
    };
    add(MarkingTool::None, Icon::Pointer, tr("&No Tool"), Qt::SHIFT | Qt::Key_F4);
    add(MarkingTool::NoteColour, Icon::ColouredNote, tr("&Colour Notes"), Qt::Key_F6);
    add(MarkingTool::StrongLink, Icon::StrongLink, tr("&Strong Link"), Qt::Key_F7);
    add(MarkingTool::WeakLink, Icon::WeakLink, tr("&Weak Link"), Qt::SHIFT | Qt::Key_F7);
    add(MarkingTool::Line, Icon::FreeLine, tr("&Line"), Qt::Key_F8);
}

void ToolStrip::addColours()
{
    for (int colour = 1; colour <= colourCount; ++colour) {
        colours_->addAction(tr("Colour &%1").arg(colour), this, [this, colour] {
            if (stylus_.tool() != MarkingTool::Line)
                stylus_.choose(MarkingTool::NoteColour);
            stylus_.setColour(colour);
        });
    }
    swatch_ = addChip(makeChip(*this, QString()));
    swatch_->setMenu(colours_);
}

void ToolStrip::addWipes()
{
    using Kind = moves::Wipe::Kind;
    const auto add = [&](Kind kind, const QString& text) {
        wipes_->addAction(text, this, [this, kind] {
            const std::span<const Cell> cells = app_.document.game().shape().cells();
            app_.document.play(moves::Wipe{kind, {cells.begin(), cells.end()}});
        });
    };
    add(Kind::Colours, tr("All &Colours"));
    add(Kind::Links, tr("All &Links"));
    add(Kind::Lines, tr("All L&ines"));
    add(Kind::All, tr("&Every Mark"));
    QPushButton* chip = addChip(makeChip(*this, plainTextOf(*wipes_->menuAction())));
    chip->setIcon(makeIcon(Icon::Wipe));
    chip->setMenu(wipes_);
}

QPushButton* ToolStrip::addChip(QPushButton* chip)
{
    chip->setProperty("iconOnly", true);
    chip->setFixedSize(chipSide(), chipSide());
    layout()->addWidget(chip);
    return chip;
}

void ToolStrip::refresh()
{
    const bool isInPlay = !app_.document.isPaused() && !app_.document.isSolved();
    tools_->setEnabled(isInPlay);
    for (QAction* wipe : wipes_->actions())
        wipe->setEnabled(isInPlay);
    tools_->actions().at(static_cast<int>(stylus_.tool()))->setChecked(true);

    const QAction& colour = *colours_->actions().at(stylus_.draft().colour - 1);
    swatch_->setIcon(colour.icon());
    swatch_->setAccessibleName(
        tr("The colour for notes and lines is %1").arg(stylus_.draft().colour));
    swatch_->setToolTip(swatch_->accessibleName());

    // Out of sight, it has nothing to say to a screen reader either.
    const bool isShown = app_.settings.preferences().showsMarkingTools;
    announce(*prompt_, isShown ? stylus_.prompt() : QString());
    prompt_->setToolTip(prompt_->accessibleName());
    prompt_->update();
}

void ToolStrip::paintSwatches()
{
    for (int colour = 1; colour <= colourCount; ++colour) {
        colours_->actions()
            .at(colour - 1)
            ->setIcon(swatchOf(colour, app_.settings.preferences().showsPatterns));
    }
    refresh();
}

} // namespace nonet
