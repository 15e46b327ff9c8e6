#pragma once

#include "core/drafting/picker.h"
#include "core/play/selection.h"
#include "core/proofread/transcript.h"

namespace nonet {

/// Draws with one stencil into a transcript: pick the cells, type any numbers, and confirm. What
/// needs no typing is confirmed by letting go of the pointer, and a mark that is drawn twice goes.
/// What was picked with the pointer and has its number is also confirmed by a press elsewhere.
class DrawingTool {
public:
    DrawingTool(const Stencil& stencil, Transcript& transcript);

    const Stencil& stencil() const { return stencil_; }
    const Transcript& transcript() const { return transcript_; }
    const Picker& picker() const { return *picker_; }
    Selection selection() const;
    /// One number, or the digits of a list.
    const std::vector<int>& typed() const { return typed_; }
    /// The clue's numbers as they would be drawn now, before its rule fills in a usual one.
    std::vector<int> numbers() const;
    /// Why the last confirm() drew nothing, until the next input.
    const std::optional<DrawingFault>& fault() const { return fault_; }
    /// An area has been picked, and its copy has yet to be placed.
    bool isPlacingCopy() const { return !original_.empty(); }
    /// Whether erase() would remove something.
    bool canErase() const;
    /// The draft with the clue that is on its way, if that can be drawn.
    LayoutDraft preview() const;

    // These four are Picker's.
    void press(Spot spot, bool adds);
    void moveTo(Cell cell);
    void reach(Cell cell);
    void vary();
    void release();

    /// One more figure of the number, from 0 to 9, or one more digit of the list.
    void type(Digit figure);
    /// Takes back a figure, or if there is none erases.
    void backspace();
    /// Removes what this stencil's rule has at the picked cells.
    void erase();
    void confirm();
    /// Drops the cells and numbers in hand. False if there were none.
    bool cancel();
    /// Starts afresh at the transcript's cursor, after something else has changed the transcript.
    void restart();

private:
    Result<LayoutDraft, DrawingFault> drawn() const;
    Result<LayoutDraft, DrawingFault> drawnCage() const;
    Result<LayoutDraft, DrawingFault> drawnCopy() const;
    Result<LayoutDraft, DrawingFault> drawnLine() const;
    Result<LayoutDraft, DrawingFault> drawnInEachCell() const;
    Result<LayoutDraft, DrawingFault> drawnOn(const LayoutDraft& sketch,
                                              std::vector<Cell> cells) const;
    LayoutDraft erased() const;
    bool isAtHand(const Clue& clue) const;
    bool waitsForTyping() const;
    bool toggles() const;
    Cell nextStart() const;
    void followPicker();

    const Stencil& stencil_;
    Transcript& transcript_;
    std::unique_ptr<Picker> picker_;
    std::vector<int> typed_;
    /// The next figure begins a new number.
    bool isTypedSpent_ = false;
    bool isPressed_ = false;
    /// The square at which the pointer picked the cells in hand, if it did.
    std::optional<Location> pickedAt_;
    std::vector<Cell> original_;
    std::optional<DrawingFault> fault_;
};

} // namespace nonet
