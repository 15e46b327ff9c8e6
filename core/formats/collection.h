#pragma once

#include "core/formats/read.h"

#include <deque>
#include <functional>
#include <map>
#include <span>

namespace nonet {

/// All the puzzles of an input, packed: about 50 bytes each for plain 9x9 ones. It never changes
/// once read, so threads may share it.
class Collection {
public:
    /// Told, now and then, how many puzzles have been read.
    using Progress = std::function<void(int)>;

    /// Fails if no puzzle can be read, past limits::collectionPuzzles, and when stopped.
    static Result<Collection, ReadError>
    ofFile(const QString& path, const std::stop_token& stop = {}, const Progress& progress = {});
    /// The same for a device that is open.
    static Result<Collection, ReadError> read(QIODevice& device, const std::stop_token& stop,
                                              const Progress& progress);
    /// For a paste, a drop or an argument, of at most limits::textBytes.
    static Result<Collection, ReadError> ofText(const QByteArray& text,
                                                const std::stop_token& stop = {});
    /// For what has been read already. There must be a record.
    static Collection of(std::span<const Record> records, std::vector<ReadError> faults);

    /// At least 1.
    int size() const { return static_cast<int>(starts_.size()); }
    Record at(int index) const;
    /// For doubtAbout().
    Leftovers leftoversAt(int index) const;

    /// How many entries could not be read, and why for the first hundred.
    qint64 faultCount() const { return faultCount_; }
    const std::vector<ReadError>& faults() const { return faults_; }

private:
    void add(const Record& record);
    void addLeftovers(const Leftovers& leftovers);

    std::deque<std::uint8_t> bytes_;
    std::deque<std::size_t> starts_;
    std::deque<std::uint8_t> details_;
    Details lastDetails_;
    std::size_t lastDetailsStart_ = 0;
    /// By the index of their puzzle, in rising order, where they start in `details_`.
    std::deque<std::pair<int, std::size_t>> leftoverStarts_;
    /// Those that are more than items, which few puzzles have.
    std::map<int, Leftovers> wholeLeftovers_;
    /// The few that have a history of moves, which is not worth packing.
    std::vector<Record> games_;
    std::vector<ReadError> faults_;
    qint64 faultCount_ = 0;
};

} // namespace nonet
