#pragma once

#include "core/explain/hints/slide.h"
#include "core/generate/generate.h"

#include <QCoreApplication>

namespace nonet {

/// The rules lesson in the making, as one rule set sees it.
class RulesTeacher {
    Q_DECLARE_TR_FUNCTIONS(RulesTeacher)

public:
    /// The example must outlive it.
    explicit RulesTeacher(const Generated& example) : example_(example) {}

    const Generated& example() const { return example_; }
    /// The cells of the example's first house of this kind, from this number on.
    std::vector<Cell> houseOf(HouseKind kind, int number = 0) const;

    /// The cells are tinted, and filled in from the solution.
    void show(const QString& title, const std::vector<Cell>& cells, const QStringList& texts);
    /// More cells of the latest slide, which stay as they are.
    void tint(std::vector<Cell> cells, Tone tone)
    {
        slides_.back().page.marks.tints.push_back({std::move(cells), tone});
    }
    void add(Slide slide) { slides_.push_back(std::move(slide)); }

    std::vector<Slide> finish() && { return std::move(slides_); }

private:
    const Generated& example_;
    std::vector<Slide> slides_;
};

} // namespace nonet
