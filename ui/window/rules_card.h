#pragma once

#include "ui/desk/notice_frame.h"

class QBoxLayout;
class QPushButton;
class QScrollArea;

namespace nonet {

struct Details;
struct Puzzle;

/// States each rule of a puzzle beside a picture of it, and then what its setter wrote. Of a
/// puzzle as drawn it gives the setter's words first, and then which rules are checked.
class RulesCard : public NoticeFrame {
    Q_OBJECT

public:
    explicit RulesCard(QWidget* parent);

    void present(const Puzzle& puzzle, const Details& details);
    /// For the same puzzle with more of it in sight: it keeps its place, and is not read out again.
    void refill(const Puzzle& puzzle, const Details& details);
    /// The height at which nothing has to scroll.
    int fullHeight(int width) const;
    /// Less than this shows nothing worth reading.
    int leastHeight() const;
    /// For a wide, low place: the rules get the room that a title would take.
    void setLow(bool isLow);

signals:
    void closeRequested();
    void tellingRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fill(const Puzzle& puzzle, const Details& details);
    void addStatedRules(const Puzzle& puzzle);
    void addWhatIsChecked(const Puzzle& puzzle, const Details& details);
    void addRow(QWidget* picture, const QString& name, const QString& text);

    QWidget* title_;
    QPushButton* close_;
    QBoxLayout* head_;
    QBoxLayout* rows_;
    QScrollArea* scroll_;
    QPushButton* tell_;
    bool isLow_ = false;
    /// All that it says, for a screen reader.
    QString words_;
};

} // namespace nonet
