#pragma once

#include "core/formats/documents/json_groups.h"
#include "core/formats/found.h"

#include <string_view>

namespace nonet {

/// The rules that the members of an object state, for the puzzles that are found in it.
class JsonRules {
public:
    /// False if the member is not about rules. One that is, but cannot be read, is left over.
    bool take(std::string_view key, std::string_view value);
    /// Whether a member under this key is taken whatever is in it, which may be the puzzle.
    static bool takesAnything(std::string_view key);
    /// For a name such as "Killer X", under this key. False if a word of it is unknown.
    bool takeName(std::string_view key, std::string_view name);
    /// After the last member.
    void finish();
    Leftovers& leftovers() { return leftovers_; }

    bool namesSamurai() const { return !samuraiName_.empty(); }
    bool namesHouses() const { return falling_ || windoku_; }
    bool hasGroups() const { return !groups_.empty(); }
    /// Cages or givens by their places, which make a puzzle without any grid.
    bool holdsPuzzle() const;

    void applyTo(Found& found) const;
    Found puzzleOfGivens(const std::vector<std::string>& cells) const;
    Found puzzleWithoutGrid() const;

private:
    bool takeSwitch(const std::string& plain, std::string_view value);
    bool takeClues(std::string_view value);
    bool hasClues() const { return !clues_ || !clues_->empty(); }
    bool takeSize(const std::string& plain, std::string_view value);
    bool takeGroups(std::string_view key, const std::string& plain, const QJsonValue& value);
    void takeList(std::string_view key, std::string_view list, Leftover::Weight weight);
    bool takeRuleObject(const QJsonValue& rule);
    bool add(const json::Groups& groups);

    /// Which way a file counts its cells.
    struct Counting {
        int first = 0;
        bool isColumnFirst = false;
    };
    Result<Puzzle, ReadError> ruled(Layout layout, Grid givens, Counting counting) const;
    Found ruled(const Layout& layout, const Grid& givens) const;
    Found completed(const Layout& layout, const Grid& givens) const;
    /// Empty unless boxes are stated, and fit the board.
    std::optional<BoxSize> boxOn(const Layout& layout) const;
    void noteMissingRules(Found& found) const;

    bool falling_ = false;
    bool rising_ = false;
    bool windoku_ = false;
    // Where the object names a rule that needs more than its name.
    std::string killerName_;
    std::string jigsawName_;
    std::string samuraiName_;
    int size_ = 0;
    /// A side that is not stated is 0.
    BoxSize box_;
    std::string boxName_;
    Result<std::vector<Clue>, ReadError> clues_ = std::vector<Clue>();
    json::Groups groups_;
    json::Groups cageMap_;
    std::string cageMapKey_;
    QJsonValue sums_;
    std::string sumsKey_;
    Leftovers leftovers_;
};

} // namespace nonet
