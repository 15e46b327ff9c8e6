#pragma once

#include "core/explain/hints/slide.h"

namespace nonet {

/// The way through a list of slides, some of whose branches are folded away.
class Walk {
public:
    /// A long list starts with its branches folded.
    explicit Walk(std::vector<Slide> slides);

    const Slide& slide() const { return slides_[index_]; }
    int index() const { return index_; }
    int size() const { return static_cast<int>(slides_.size()); }
    /// Counted from 1, among the pages that are not folded away.
    int pageNumber() const { return shownBefore(index_) + 1; }
    int pageCount() const { return shownBefore(size()); }
    bool atEnd() const { return following(index_) == size(); }

    void next();
    void back();
    void skipToEnd();

    /// How many slides next() would pass over.
    int foldedCount() const { return following(index_) - index_ - 1; }
    /// Opens this slide's branch, and steps into it.
    void unfold();
    bool isInBranch() const { return slide().page.depth > 0; }
    /// Folds the branch that this slide is in, and steps past it.
    void leaveBranch();

private:
    int depthAt(int index) const { return slides_[index].page.depth; }
    int following(int index) const;
    int shownBefore(int end) const;
    int lastShownBefore(int end) const;

    std::vector<Slide> slides_;
    std::vector<bool> folded_;
    int index_ = 0;
};

} // namespace nonet
