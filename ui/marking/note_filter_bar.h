#pragma once

#include <QWidget>

#include <vector>

class QPushButton;

namespace nonet {

class FilterActions;
class Settings;

/// The filter bar: a button for each digit and one for cells with two notes.
class NoteFilterBar : public QWidget {
    Q_OBJECT

public:
    NoteFilterBar(const FilterActions& actions, Settings& settings, QWidget* parent);

    /// Many digits take two rows in a narrow window.
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void arrange();

    const FilterActions& actions_;
    QPushButton* all_;
    std::vector<QPushButton*> digits_;
    QPushButton* pairs_ = nullptr;
    QPushButton* close_ = nullptr;
};

} // namespace nonet
