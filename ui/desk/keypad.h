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

    enum class Form : std::uint8_t {
        Upright, ///< as the cells of a box lie
        Low,     ///< in fewer rows, for a short column beside the board
        Wide,    ///< in fewest, for a place under the board
    };
    void setForm(Form form);
    /// Nothing but the digits: no modes, and no counts that could be taken for digits.
    void setPlain(bool isPlain);
    /// How many rows the board's digits take.
    int rowCount(Form form) const;
    /// The height for keys of this height.
    int heightForKeys(Form form, int keyHeight) const;

private:
    void addKey();
    void arrange(int keyCount);
    void refresh();

    Document& document_;
    Pen& pen_;
    const Settings& settings_;
    Segments* modes_;
    QGridLayout* grid_;
    std::vector<DigitButton*> keys_;
    int shownKeys_ = 0;
    bool isPlain_ = false;
    Form form_ = Form::Upright;
};

} // namespace nonet
