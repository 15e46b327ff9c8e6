#include "core/logic/patterns/stranded.h"

namespace nonet {
namespace {

/// Lays one digit on the classic 9x9 board, a row at a time.
class Laying {
public:
    explicit Laying(SmallCellSet places) : places_(places), unused_(places)
    {
        for (const House& house : shape_.houses()) {
            const SmallCellSet inHouse = SmallCellSet(house.set) & places;
            const int isOpen = inHouse.empty() ? 0 : 1;
            if (house.kind == HouseKind::Row) {
                rows_[rowCount_] = inHouse;
                rowCount_ += isOpen;
            } else {
                (house.kind == HouseKind::Column ? columnCount_ : boxCount_) += isOpen;
            }
        }
    }

    SmallCellSet findStranded()
    {
        // Filling the rows fills the other houses only if there are as many of each.
        if (columnCount_ != rowCount_ || boxCount_ != rowCount_)
            return places_;
        SmallCellSet stranded;
        for (const Cell cell : places_) {
            if (unused_.has(cell) && !layFrom(0, places_ - stranded - peersOf(cell)))
                stranded.add(cell);
        }
        return stranded;
    }

private:
    SmallCellSet peersOf(Cell cell) const { return SmallCellSet(shape_.peers(cell)); }

    bool layFrom(int row, SmallCellSet open)
    {
        if (row == rowCount_)
            return true;
        const SmallCellSet choice = open & rows_[row];
        // Places that no way has used yet come first, so that few ways need be found.
        for (const SmallCellSet cells : {choice & unused_, choice - unused_}) {
            for (const Cell cell : cells) {
                if (layFrom(row + 1, open - peersOf(cell))) {
                    unused_.remove(cell);
                    return true;
                }
            }
        }
        return false;
    }

    const Shape& shape_ = *Shape::classic(9);
    SmallCellSet places_;
    SmallCellSet unused_;
    /// The places in each row that has some.
    std::array<SmallCellSet, 9> rows_{};
    int rowCount_ = 0;
    int columnCount_ = 0;
    int boxCount_ = 0;
};

} // namespace

SmallCellSet strandedAmong(SmallCellSet places)
{
    // A step changes the places of few digits, and a dozen techniques ask about each.
    struct Answer {
        SmallCellSet places;
        SmallCellSet stranded;
    };
    thread_local std::array<Answer, 256> answers{};
    constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
    Answer& answer = answers[(places.word(0) + places.word(1) * mixer) * mixer >> 56];
    if (answer.places != places)
        answer = {places, Laying(places).findStranded()};
    return answer.stranded;
}

bool mayBeStranded(const Position& position, Candidate candidate)
{
    return !position.shape().isClassicNine()
        || strandedAmong(SmallCellSet(position.places(candidate.digit))).has(candidate.cell);
}

Digits digitsMaybeStranded(const Position& position)
{
    Digits digits = position.shape().digits();
    if (!position.shape().isClassicNine())
        return digits;
    for (const Digit digit : position.shape().digits()) {
        if (strandedAmong(SmallCellSet(position.places(digit))).empty())
            digits.remove(digit);
    }
    return digits;
}

} // namespace nonet
