#pragma once

#include "ui/board/keys.h"
#include "ui/paint/scene.h"

#include <QObject>

namespace nonet {

class Document;
class Pen;

enum class MarkingTool : std::uint8_t { None, NoteColour, StrongLink, WeakLink, Line };

/// The marking tool in the player's hand. It turns the notes and cells that are picked into moves.
/// While it holds a tool it borrows the Pen's digits, which then pick notes in the selection.
class Stylus : public QObject {
    Q_OBJECT

public:
    Stylus(Document& document, Pen& pen);

    MarkingTool tool() const { return tool_; }
    const MarkDraft& draft() const { return draft_; }
    /// What has just been done, and what to do next.
    QString prompt() const;

    void choose(MarkingTool tool);
    void setColour(int colour);
    void aimAt(std::optional<Candidate> note);

    /// Colours a note, or starts a link there, or ends one. The next link starts from that end.
    void pickNote(Candidate note);
    /// The same for a line.
    void pickCell(Cell cell);
    /// A line that is being dragged. It is drawn for good by endPath().
    void setPath(std::vector<Cell> path);
    void endPath();
    /// Lets go of the link or line that was begun, or else of the tool.
    void letGo();

signals:
    void changed();

private:
    /// What the first figure of a number did, since the second takes that back.
    struct Pick {
        std::optional<Candidate> anchorBefore;
        bool madeMove = false;
    };

    void takeKey(DigitKey key, bool amends);
    void pick(const CellSet& cells, Candidate note, bool amends);
    std::optional<Move> moveFor(const CellSet& cells, Candidate note);
    bool isInPlay(Candidate note) const;
    void play(const Move& move);
    void followBoard();
    QString outcomeOf(const Move& move) const;
    QString instruction() const;

    Document& document_;
    Pen& pen_;
    MarkingTool tool_ = MarkingTool::None;
    MarkDraft draft_;
    Pick last_;
    QString outcome_;
};

} // namespace nonet
