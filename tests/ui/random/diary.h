#pragma once

#include <QString>

#include <cstdint>

namespace nonet::test {

/// The last things that a random player did. They are printed if the program dies, since a seed
/// alone does not repeat a run: jobs end when they will, and the game deals puzzles of its own.
class Diary {
public:
    /// There is one at a time.
    explicit Diary(std::uint64_t seed);
    ~Diary();
    Q_DISABLE_COPY_MOVE(Diary)

    static void note(const QString& deed);
    static void print();
};

} // namespace nonet::test
