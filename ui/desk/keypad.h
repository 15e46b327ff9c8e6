#pragma once

#include <QWidget>

class QGridLayout;

namespace nonet {

class DigitButton;
class Document;
class Pen;
class Segments;
class Settings;

/// The mode switch and the digits, for play by mouse or touch.
class Keypad : public QWidget {
    Q_OBJECT

public:
    Keypad(Document& document, Pen& pen, const Settings& settings, QWidget* parent = nullptr);

    /// Wide and low, for a place under the board.
    void setWide(bool wide);
    /// How many rows the board's digits take.
    int rowCount() const;
    /// The height for keys of this height.
    int heightForKeys(int keyHeight) const;

private:
    int columnsFor(int keyCount) const;
    void arrange(int keyCount);
    void refresh();

    Document& document_;
    const Pen& pen_;
    const Settings& settings_;
    Segments* modes_;
    QGridLayout* grid_;
    std::vector<DigitButton*> keys_;
    int shownKeys_ = 0;
    bool wide_ = false;
};

} // namespace nonet
