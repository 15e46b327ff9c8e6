#pragma once

#include "core/explain/sentence.h"

#include <QObject>

class QLabel;

namespace nonet {

/// Sets a label's prose, and tells which of the names in it the player points at: by hovering, by a
/// click or a tap, which lasts until the next, or by Left and Right while `keys` has the focus.
class WordPointer : public QObject {
    Q_OBJECT

public:
    WordPointer(QLabel& label, QWidget& keys);

    void setParagraphs(std::vector<Paragraph> paragraphs);
    /// For when the theme has changed.
    void redraw();

signals:
    /// Empty when the player points at nothing.
    void pointedAt(const nonet::CellSet& cells);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<int> indexOfLink(const QString& link) const;
    bool followKey(int key);
    void choose(std::optional<int> index);
    void report();

    QLabel& label_;
    QWidget& keys_;
    std::vector<Paragraph> paragraphs_;
    std::vector<CellSet> named_;
    /// A label says nothing of a link that is called as the last one was, so no number is reused.
    int firstLink_ = 0;
    std::optional<int> hovered_;
    std::optional<int> chosen_;
};

} // namespace nonet
