#include "ui/marking/tool_actions.h"

#include "ui/desk/document.h"
#include "ui/desk/settings.h"
#include "ui/marking/stylus.h"
#include "ui/paint/emblem.h"
#include "ui/paint/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QPainter>

namespace nonet {

ToolActions::ToolActions(const WindowContext& app, Stylus& stylus, QWidget& owner)
    : app_(app), stylus_(stylus), tools_(new QActionGroup(this)),
      colours_(new QMenu(tr("C&olour"), &owner)), wipes_(new QMenu(tr("Wi&pe Off"), &owner))
{
    addTools();
    addColours();
    addWipes();
    connect(&stylus, &Stylus::changed, this, [this] {
        if (stylus_.tool() != MarkingTool::None)
            app_.settings.prefer(&Preferences::showsMarkingTools, true);
        refresh();
    });
    connect(&app.settings, &Settings::preferencesChanged, this, [this] {
        if (!app_.settings.preferences().showsMarkingTools)
            stylus_.choose(MarkingTool::None);
    });
    for (const auto signal : {&Document::boardChanged, &Document::pausedChanged})
        connect(&app.document, signal, this, &ToolActions::refresh);
    refresh();
}

QList<QAction*> ToolActions::tools() const { return tools_->actions(); }

QIcon ToolActions::swatch(int colour) const
{
    constexpr int side = 64;
    const Theme& theme = themeOf(QApplication::palette());
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const bool isPatterned = app_.settings.preferences().showsPatterns || theme.showsPatterns;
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

void ToolActions::addTo(QMenu& menu)
{
    menu.addActions(tools_->actions());
    menu.addSeparator();
    menu.addMenu(colours_);
    menu.addMenu(wipes_);
}

void ToolActions::addTools()
{
    const auto add = [&](MarkingTool tool, const QString& text, const QKeySequence& keys) {
        QAction* action = tools_->addAction(text);
        action->setShortcut(keys);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, tool] {
            stylus_.choose(tool == stylus_.tool() ? MarkingTool::None : tool);
            // The next keys are meant for the board.
            app_.window.setFocus();
        });
    };
    add(MarkingTool::None, tr("&No Tool"), Qt::SHIFT | Qt::Key_F4);
    add(MarkingTool::NoteColour, tr("&Colour Notes"), Qt::Key_F6);
    add(MarkingTool::StrongLink, tr("&Strong Link"), Qt::Key_F7);
    add(MarkingTool::WeakLink, tr("&Weak Link"), Qt::SHIFT | Qt::Key_F7);
    add(MarkingTool::Line, tr("&Line"), Qt::Key_F8);
}

void ToolActions::addColours()
{
    for (int colour = 1; colour <= colourCount; ++colour) {
        colours_->addAction(tr("Colour &%1").arg(colour), this, [this, colour] {
            if (stylus_.tool() != MarkingTool::Line)
                stylus_.choose(MarkingTool::NoteColour);
            stylus_.setColour(colour);
        });
    }
    connect(colours_, &QMenu::aboutToShow, this, [this] {
        for (int colour = 1; QAction * action : colours_->actions())
            action->setIcon(swatch(colour++));
    });
}

void ToolActions::addWipes()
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
}

void ToolActions::refresh()
{
    const bool isInPlay = !app_.document.isPaused() && !app_.document.isSolved();
    tools_->setEnabled(isInPlay);
    for (QAction* wipe : wipes_->actions())
        wipe->setEnabled(isInPlay);
    tools_->actions().at(static_cast<int>(stylus_.tool()))->setChecked(true);
}

} // namespace nonet
