#include "core/review/moments.h"

namespace nonet {
namespace {

constexpr Milliseconds shortestStall = std::chrono::seconds(30);
constexpr int pacesInStall = 5;
constexpr std::size_t fewestEntriesForPace = 5;
constexpr Milliseconds longestSlip = std::chrono::seconds(5);

/// Whether the turn ends a search for the next digit. Notes, clearing and undo are part of one.
bool endsSearch(const Turn& turn)
{
    return turn.isEntry() || turn.as<moves::Hint>() || turn.as<moves::Solve>()
        || turn.as<moves::Restart>() || turn.as<moves::Import>();
}

class Spotter {
public:
    Spotter(const History& history, std::span<const Standing> standings)
        : history_(history), shape_(*history.puzzle().shape), standings_(standings),
          pace_(paceOf(history)), board_(startingBoard(history.puzzle())),
          isCharged_(history.size() + 1)
    {}

    void follow(int number)
    {
        const Turn& turn = history_.turn(number);
        noteMending(number);
        Moment moment{.kind = Moment::Kind::Stall, .turn = number, .faced = number - 1};
        if (endsSearch(turn)) {
            const int began = std::exchange(searchBegan_, number);
            const Milliseconds search = turn.at - history_.clockAfter(began);
            if (search >= std::max(shortestStall, pacesInStall * pace_) && !turn.as<moves::Import>()
                && !continuesHint(number)) {
                moment.faced = began;
                moment.stall = search;
            }
        }
        classify(moment);
        if (moment.isWrong())
            open_.push_back(moments_.size());
        if (moment.kind != Moment::Kind::Stall || moment.hasStall())
            moments_.push_back(moment);
        turn.applyTo(board_);
        hasEntered_ = hasEntered_ || turn.isEntry();
    }

    std::vector<Moment> moments() &&
    {
        std::erase_if(moments_, [&](const Moment& moment) { return isClearingNotes(moment); });
        // A stall under a mistake is the mistake's doing, so mistakes are charged first.
        for (Moment& moment : moments_) {
            if (moment.mendedBy)
                chargeMistake(moment);
        }
        for (Moment& moment : moments_) {
            if (moment.hasStall())
                moment.lost += std::max(Milliseconds(), charge(moment.faced, moment.turn) - pace_);
        }
        return std::move(moments_);
    }

private:
    void classify(Moment& moment)
    {
        const Turn& turn = history_.turn(moment.turn);
        if (turn.as<moves::Solve>()) {
            moment.kind = Moment::Kind::Solve;
            moment.isUntried = !hasEntered_;
        } else if (turn.as<moves::Hint>()) {
            if (!continuesHint(moment.turn))
                moment.kind = Moment::Kind::Hint;
        } else if (const std::optional<Candidate> wrong = wrongIn(moment.turn)) {
            if (Moment* cause = causeOf(*wrong, moment.turn)) {
                ++cause->followers;
                return;
            }
            moment.candidate = *wrong;
            if (!turn.isEntry())
                moment.kind = Moment::Kind::WrongNotes;
            else
                moment.kind = turn.isOnTrial ? Moment::Kind::Trial : Moment::Kind::WrongEntry;
        }
    }

    /// A hint is a move for each of its steps, and ends with a digit.
    bool continuesHint(int number) const
    {
        if (number == 1 || !history_.turn(number).as<moves::Hint>())
            return false;
        const auto* previous = history_.turn(number - 1).as<moves::Hint>();
        return previous && previous->placed.empty();
    }

    std::optional<Candidate> wrongIn(int number) const
    {
        const Turn& turn = history_.turn(number);
        const Standing& now = standings_[number];
        const CellSet struck = now.wrongNotes - standings_[number - 1].wrongNotes;
        if (!struck.empty())
            return Candidate{struck.first(), (*now.solution)[struck.first()]};
        for (const auto& [cell, before, after] : turn.changes) {
            if (turn.isEntry() && after.value != before.value && now.wrongEntries.has(cell))
                return Candidate{cell, after.value};
        }
        return std::nullopt;
    }

    /// The earlier wrong move that this one follows from, if any.
    Moment* causeOf(Candidate wrong, int number)
    {
        if (open_.empty())
            return nullptr;
        Moment& latest = moments_[open_.back()];
        const bool isCause = latest.kind == Moment::Kind::Trial
            || (history_.turn(number).isEntry() ? wasMisled(wrong, standings_[number - 1])
                                                : isHidden(wrong, standings_[number - 1]));
        return isCause ? &latest : nullptr;
    }

    /// Whether mistakes hid the cell's true digit, or the digit's true place in one of its houses.
    bool wasMisled(Candidate wrong, const Standing& standing) const
    {
        const Grid& solution = *standing.solution;
        return isHidden({wrong.cell, solution[wrong.cell]}, standing)
            || std::ranges::any_of(shape_.peerList(wrong.cell), [&](Cell peer) {
                   return solution[peer] == wrong.digit && board_[peer].value != wrong.digit
                       && (standing.wrongEntries.has(peer)
                           || isHidden({peer, wrong.digit}, standing));
               });
    }

    bool isHidden(Candidate truth, const Standing& standing) const
    {
        const CellSet wrongPeers = standing.wrongEntries & shape_.peers(truth.cell);
        return standing.wrongNotes.has(truth.cell)
            || std::any_of(wrongPeers.begin(), wrongPeers.end(),
                           [&](Cell peer) { return board_[peer].value == truth.digit; })
            || std::ranges::any_of(shape_.constraintsOf(truth.cell), [&](int index) {
                   return isHiddenBy(shape_.constraints()[index], truth, standing);
               });
    }

    /// Whether wrong entries elsewhere in the constraint leave no room for the true digit.
    bool isHiddenBy(const Constraint& constraint, Candidate truth, const Standing& standing) const
    {
        if (!(CellSet(constraint.cells) - CellSet{truth.cell}).intersects(standing.wrongEntries))
            return false;
        std::vector<Digits> options(constraint.cells.size());
        std::ranges::transform(constraint.cells, options.begin(), [&](Cell cell) {
            const Digit digit = cell == truth.cell ? truth.digit : board_[cell].value;
            return digit == noDigit ? shape_.digits() : Digits::only(digit);
        });
        return !narrow(constraint, options);
    }

    void noteMending(int number)
    {
        const Standing& now = standings_[number];
        std::erase_if(open_, [&](std::size_t index) {
            Moment& moment = moments_[index];
            const bool isNote = moment.kind == Moment::Kind::WrongNotes;
            if (!(isNote ? now.wrongNotes : now.wrongEntries).has(moment.candidate.cell))
                moment.mendedBy = number;
            return moment.mendedBy.has_value();
        });
    }

    /// Whether the true note went only as the player emptied the cell, a note at a time.
    bool isClearingNotes(const Moment& moment) const
    {
        if (moment.kind != Moment::Kind::WrongNotes || !moment.mendedBy)
            return false;
        for (int number = moment.turn + 1; number <= *moment.mendedBy; ++number) {
            const auto* erase = history_.turn(number).as<moves::Erase>();
            if (!erase || std::ranges::count(erase->cells, moment.candidate.cell) == 0)
                return false;
        }
        return true;
    }

    void chargeMistake(Moment& moment)
    {
        const int mendedBy = *moment.mendedBy;
        const Turn& mending = history_.turn(mendedBy);
        const int end = mending.move ? mendedBy : std::min(mendedBy + 1, history_.size());
        moment.stood = history_.clockAfter(end) - history_.clockAfter(moment.turn);
        moment.isSlip = moment.isMistake() && history_.isTimed() && mendedBy == moment.turn + 1
            && moment.stood <= longestSlip;
        if (moment.isSlip)
            return;
        if (!mending.move || mending.as<moves::Restart>()) {
            moment.lost = charge(moment.turn, end);
        } else if (moment.kind != Moment::Kind::WrongNotes) {
            // The work in between was kept: only the hunt for the mistake is lost.
            int began = mendedBy - 1;
            while (!endsSearch(history_.turn(began)))
                --began;
            moment.lost = charge(began, end);
        }
    }

    /// The time of the turns after `from` and up to `to`, less what has been charged before.
    Milliseconds charge(int from, int to)
    {
        Milliseconds total{};
        for (int number = from + 1; number <= to; ++number) {
            if (!isCharged_[number])
                total += history_.turn(number).took;
            isCharged_[number] = true;
        }
        return total;
    }

    const History& history_;
    const Shape& shape_;
    std::span<const Standing> standings_;
    Milliseconds pace_;
    /// Before the turn that is being followed.
    Board board_;
    int searchBegan_ = 0;
    bool hasEntered_ = false;
    std::vector<Moment> moments_;
    /// The wrong moves that are still on the board, as indices.
    std::vector<std::size_t> open_;
    std::vector<bool> isCharged_;
};

} // namespace

Milliseconds paceOf(const History& history)
{
    std::vector<Milliseconds> searches;
    Milliseconds began{};
    for (int number = 1; number <= history.size(); ++number) {
        const Turn& turn = history.turn(number);
        if (turn.isEntry())
            searches.push_back(turn.at - began);
        if (endsSearch(turn))
            began = turn.at;
    }
    if (searches.size() < fewestEntriesForPace)
        return {};
    const auto median = searches.begin() + std::ssize(searches) / 2;
    std::ranges::nth_element(searches, median);
    return *median;
}

std::vector<Moment> momentsOf(const History& history, std::span<const Standing> standings,
                              const std::stop_token& stop)
{
    Spotter spotter(history, standings);
    for (int number = 1; number <= history.size() && !stop.stop_requested(); ++number)
        spotter.follow(number);
    return std::move(spotter).moments();
}

} // namespace nonet
