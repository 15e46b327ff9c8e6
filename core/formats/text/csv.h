#pragma once

#include "core/formats/found.h"

#include <string_view>

namespace nonet {

struct CsvRecord {
    /// As written, with their quotes.
    std::vector<std::string_view> fields;
    /// A quoted field goes on in the next line.
    bool isOpen = false;
};

CsvRecord splitCsv(std::string_view text, char separator);

/// A table with a puzzle in each row, and a header that says in which column.
class PuzzleTable {
public:
    static std::optional<PuzzleTable> ofHeader(std::string_view line);

    char separator() const { return separator_; }
    bool startsWithPuzzle() const { return puzzle_ == 0; }
    /// Empty if the record does not have the header's columns.
    std::optional<Found> read(const CsvRecord& record) const;

private:
    char separator_ = ',';
    std::size_t columnCount_ = 0;
    std::size_t puzzle_ = 0;
    std::size_t title_ = 0;
    std::size_t author_ = 0;
    std::size_t description_ = 0;
};

/// Quoted if it needs to be, and never a formula or a number to a spreadsheet.
std::string csvField(std::string_view text);

} // namespace nonet
