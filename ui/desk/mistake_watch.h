#pragma once

#include "core/model/shape.h"
#include "ui/jobs/curfew.h"

namespace nonet {

class Document;
class Settings;

/// What is amiss on the board, as far as the player wants to be told.
class MistakeWatch : public QObject {
    Q_OBJECT

public:
    MistakeWatch(const Document& document, const Settings& settings);

    /// The digits that clash in a house or break a clue.
    CellSet conflicts() const { return clashes().cells; }
    /// Indices into Shape::clues().
    std::vector<int> brokenClues() const { return clashes().clues; }
    CellSet wrongEntries() const;
    /// One sentence, about the cursor's cell if that is amiss; empty if nothing is.
    QString message() const;

    /// After gaveUp(): searches for this puzzle's solution however long it takes.
    void persevere();

signals:
    /// wrongEntries() has news that no signal of the document's or the settings' brought.
    void checked();
    /// The solution was too hard to find unasked, so wrongEntries() stays empty.
    void gaveUp();

private:
    /// What is plain to see in one position.
    struct Clashes {
        ShapePtr shape;
        Grid values;
        CellSet cells;
        std::vector<int> clues;
    };

    const Clashes& clashes() const;
    void check();
    void search();
    void giveUp();

    const Document& document_;
    const Settings& settings_;
    /// Asked for several times at each key.
    mutable Clashes clashes_;
    /// Empty until it is needed and known, and if there is none.
    Grid solution_;
    /// Of several solutions, the nearest has to be sought again after each move.
    bool isSettled_ = false;
    bool perseveres_ = false;
    Job job_;
    Curfew curfew_{job_, [this] { giveUp(); }};
};

} // namespace nonet
