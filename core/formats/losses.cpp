#include "core/formats/losses.h"

#include "core/formats/progress.h"
#include "core/formats/wording.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

struct Side {
    explicit Side(const Record& whole)
        : record(whole), layout(whole.puzzle.shape->layout()), board(currentBoard(whole))
    {}

    const Record& record;
    const Layout& layout;
    Board board;
};

template <auto Member>
bool differsInLayout(const Side& one, const Side& copy)
{
    return one.layout.*Member != copy.layout.*Member;
}

template <auto Member>
bool differsOnBoard(const Side& one, const Side& copy)
{
    return !std::ranges::equal(one.board, copy.board, {}, Member, Member);
}

template <auto Member>
bool differsInOverlay(const Side& one, const Side& copy)
{
    return one.board.overlay.*Member != copy.board.overlay.*Member;
}

bool lacksColours(const Side& one, const Side& copy)
{
    return differsOnBoard<&CellState::colours>(one, copy)
        || differsOnBoard<&CellState::noteColours>(one, copy);
}

template <auto Member>
bool lacksDetail(const Side& one, const Side& copy)
{
    const std::string& text = one.record.details.*Member;
    return !text.empty() && text != copy.record.details.*Member;
}

bool lacksDiagonals(const Side& one, const Side& copy)
{
    return differsInLayout<&Layout::fallingDiagonal>(one, copy)
        || differsInLayout<&Layout::risingDiagonal>(one, copy);
}

bool lacksCages(const Side& one, const Side& copy)
{
    return !one.record.puzzle.shape->cages().empty() && copy.record.puzzle.shape->cages().empty();
}

bool hasOtherCages(const Side& one, const Side& copy)
{
    return !std::ranges::equal(one.record.puzzle.shape->cages(), copy.record.puzzle.shape->cages())
        && !lacksCages(one, copy);
}

bool lacksEntries(const Side& one, const Side& copy)
{
    return std::ranges::any_of(one.record.puzzle.shape->cells(), [&](Cell cell) {
        return one.board[cell].value != noDigit && one.board[cell].value != copy.board[cell].value;
    });
}

std::vector<Clue> cluesOfRule(const Rule& rule, const Side& side)
{
    std::vector<Clue> clues;
    for (const Clue& clue : side.record.puzzle.shape->cluesBesideCages()) {
        if (clue.kind == &rule.kind)
            clues.push_back(clue);
    }
    return clues;
}

bool lacksAllowedDigits(const Side& one, const Side& copy)
{
    return !one.record.puzzle.allowed.empty()
        && one.record.puzzle.allowed != copy.record.puzzle.allowed;
}

/// Notes that only list the legal digits say nothing that a copy without them does not.
bool lacksCentreNotes(const Side& one, const Side& copy)
{
    const CellMap<Digits> marks = marksOn(copy.record.puzzle, copy.board);
    return std::ranges::any_of(one.record.puzzle.shape->cells(), [&](Cell cell) {
        const CellState& state = one.board[cell];
        return !one.record.moves.empty() && state.value == noDigit && !state.centre.empty()
            && state.centre != marks[cell];
    });
}

bool lacksHistory(const Side& one, const Side& copy)
{
    const auto isImport = [](const TimedMove& timed) {
        return std::holds_alternative<moves::Import>(timed.move);
    };
    return !std::ranges::all_of(one.record.moves, isImport)
        && one.record.moves != copy.record.moves;
}

bool lacksCheckpoints(const Side& one, const Side& copy)
{
    return one.record.checkpoints != copy.record.checkpoints;
}

bool lacksClock(const Side& one, const Side& copy)
{
    return one.record.elapsed != copy.record.elapsed;
}

struct Loss {
    bool (*happens)(const Side& one, const Side& copy);
    const char* sentence;
};

constexpr std::array allLosses{
    Loss{differsInLayout<&Layout::regions>,
         QT_TRANSLATE_NOOP("Formats", "The irregular regions are lost, which changes the puzzle.")},
    Loss{lacksDiagonals,
         QT_TRANSLATE_NOOP("Formats", "The diagonals are lost, which changes the puzzle.")},
    Loss{differsInLayout<&Layout::extraHouses>,
         QT_TRANSLATE_NOOP("Formats", "The extra houses are lost, which changes the puzzle.")},
    Loss{lacksCages, QT_TRANSLATE_NOOP("Formats", "The cages are lost, which changes the puzzle.")},
    Loss{hasOtherCages,
         QT_TRANSLATE_NOOP("Formats",
                           "Some cages are redrawn, and cells that had a cage to themselves become "
                           "givens. The solution stays the same.")},
    Loss{lacksAllowedDigits,
         QT_TRANSLATE_NOOP("Formats", "The sukaku’s candidates are lost as part of the puzzle.")},
    Loss{lacksEntries, QT_TRANSLATE_NOOP("Formats", "The entries are lost.")},
    Loss{lacksCentreNotes, QT_TRANSLATE_NOOP("Formats", "The centre notes are lost.")},
    Loss{differsOnBoard<&CellState::corner>,
         QT_TRANSLATE_NOOP("Formats", "The corner notes are lost.")},
    Loss{lacksColours, QT_TRANSLATE_NOOP("Formats", "The colours are lost.")},
    Loss{differsInOverlay<&Overlay::links>,
         QT_TRANSLATE_NOOP("Formats", "The links that you drew are lost.")},
    Loss{differsInOverlay<&Overlay::lines>,
         QT_TRANSLATE_NOOP("Formats", "The lines that you drew are lost.")},
    Loss{differsInOverlay<&Overlay::struck>,
         QT_TRANSLATE_NOOP("Formats", "Which combinations you struck out is lost.")},
    Loss{lacksHistory, QT_TRANSLATE_NOOP("Formats", "The history of moves is lost.")},
    Loss{lacksCheckpoints, QT_TRANSLATE_NOOP("Formats", "The checkpoints are lost.")},
    Loss{lacksClock, QT_TRANSLATE_NOOP("Formats", "The clock is lost.")},
    Loss{lacksDetail<&Details::title>, QT_TRANSLATE_NOOP("Formats", "The title is lost.")},
    Loss{lacksDetail<&Details::author>, QT_TRANSLATE_NOOP("Formats", "The author is lost.")},
    Loss{lacksDetail<&Details::description>,
         QT_TRANSLATE_NOOP("Formats", "The description is lost.")},
};

} // namespace

QStringList findLosses(const Record& record, const Record& copy)
{
    const Side one(record);
    const Side other(copy);
    QStringList sentences;
    for (const Rule* rule : allRules()) {
        if (!std::ranges::is_permutation(cluesOfRule(*rule, one), cluesOfRule(*rule, other)))
            sentences << Formats::tr("The rule “%1” is lost, which changes the puzzle.")
                             .arg(nameOf(*rule));
    }
    for (const Loss& loss : allLosses) {
        if (loss.happens(one, other))
            sentences << Formats::tr(loss.sentence);
    }
    return sentences;
}

} // namespace nonet
