#include "core/explain/hints/walk.h"

namespace nonet {
namespace {

constexpr int mostSlidesUnfolded = 16;

} // namespace

Walk::Walk(std::vector<Slide> slides)
    : slides_(std::move(slides)), folded_(slides_.size(), size() > mostSlidesUnfolded)
{
    assert(!slides_.empty());
}

void Walk::next()
{
    if (!atEnd())
        index_ = following(index_);
}

void Walk::back() { index_ = lastShownBefore(index_); }

void Walk::skipToEnd() { index_ = lastShownBefore(size()); }

void Walk::unfold()
{
    folded_[index_] = false;
    next();
}

void Walk::leaveBranch()
{
    const int depth = depthAt(index_);
    while (index_ > 0 && depthAt(index_) >= depth)
        --index_;
    folded_[index_] = true;
    next();
}

int Walk::following(int index) const
{
    int after = index + 1;
    while (folded_[index] && after < size() && depthAt(after) > depthAt(index))
        ++after;
    return after;
}

int Walk::shownBefore(int end) const
{
    int count = 0;
    for (int index = 0; index < end; index = following(index))
        ++count;
    return count;
}

int Walk::lastShownBefore(int end) const
{
    int index = 0;
    while (following(index) < end)
        index = following(index);
    return index;
}

} // namespace nonet
