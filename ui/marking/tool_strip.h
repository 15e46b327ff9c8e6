#pragma once

#include <QWidget>

class QPushButton;

namespace nonet {

class NoticeFrame;
class Settings;
class Stylus;
class ToolActions;

/// The marking tools, their colour, and a line that says what to do.
class ToolStrip : public QWidget {
    Q_OBJECT

public:
    ToolStrip(const ToolActions& actions, const Stylus& stylus, Settings& settings,
              QWidget* parent);

    void refresh();

private:
    QPushButton* addChip(QPushButton* chip);

    const ToolActions& actions_;
    const Stylus& stylus_;
    const Settings& settings_;
    QPushButton* swatch_ = nullptr;
    NoticeFrame* prompt_;
};

} // namespace nonet
