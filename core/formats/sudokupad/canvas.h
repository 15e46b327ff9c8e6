#pragma once

#include "core/formats/read.h"
#include "core/model/artwork.h"

#include <map>

namespace nonet::sudokupad {

/// From the bottom up. The grid's lines lie under `Grid`.
enum class Layer : std::uint8_t { Background, Underlay, Colours, Lines, Cages, Grid, Overlay };

/// Gathers figures in SudokuPad's layers, and keeps them within the limits of artwork.
class Canvas {
public:
    /// Names what is drawn next, for a message. `number` counts from 1.
    void begin(const char* untranslatedPlace, int number);
    /// A figure that lies far from any board, or whose measures make no sense, is left out.
    void add(Layer layer, art::Figure figure);
    /// For a text that is printed on the board in another way.
    void checkText(std::size_t bytes);

    std::size_t pointsLeft() const { return art::maxPoints - points_; }
    /// Set once a limit is passed. Nothing is added after that.
    const std::optional<ReadError>& fault() const { return fault_; }
    art::Artwork artwork() &&;

private:
    void refuse(const QString& cause);

    std::map<Layer, art::Artwork> layers_;
    int figures_ = 0;
    std::size_t points_ = 0;
    const char* place_ = "";
    int number_ = 0;
    std::optional<ReadError> fault_;
};

} // namespace nonet::sudokupad
