#include "core/explain/chains/link_walker.h"

namespace nonet {
namespace {

// These keep a page readable, and cheap in a net with thousands of them.
constexpr int maxEarlierLinks = 16;
constexpr int maxTrialLinks = 200;
constexpr int maxOverviewLinks = 40;
constexpr std::size_t maxArrowsIntoLink = 8;

bool isDeadEnd(const Link& link)
{
    return link.rule == LinkReason::NoDigit || link.rule == LinkReason::NoPlace;
}

/// A supposition lasts as long as the branch that it opens.
int scopeOf(const Link& link) { return link.depth + (link.rule == LinkReason::Supposed ? 1 : 0); }

} // namespace

void LinkWalker::leaveBranchesFor(int index)
{
    while (!inScope_.empty() && scopeOf(links()[inScope_.back()]) > links()[index].depth)
        inScope_.pop_back();
}

void LinkWalker::showLink(int index, int depth)
{
    const Link& link = links()[index];
    shownBefore_ = std::exchange(shown_, index);
    leaveBranchesFor(index);
    startPage(depth);
    if (link.house && link.rule != LinkReason::Supposed)
        tint(std::array{*link.house}, isDeadEnd(link) ? Tone::Wrong : Tone::Pattern);
    markGroups(link.rule == LinkReason::LockedSet ? link.set : 0);
    if (isTrial())
        markTrial();
    else
        markEarlier();
    inScope_.push_back(index);

    if (link.rule == LinkReason::LastPlace || link.rule == LinkReason::NoPlace)
        markWhyOnly(std::array{*link.house}, link.claim.digits.first());
    if (isTrial() && link.rule == LinkReason::LastPlace && link.claim.cells.size() == 1)
        badge(link.claim.cells, link.claim.digits, Tone::Pattern, Style::Placed);
    if (link.rule == LinkReason::LastDigit || link.rule == LinkReason::NoDigit)
        showCandidates(link.claim.cells);
    for (const int cause : link.causes) {
        if (isToldLater_[cause] && !isDeadEnd(link))
            drawArrows(links()[cause], false);
    }
    if (link.rule != LinkReason::Refuted)
        drawArrows(link, false);
    if (isDeadEnd(link))
        strike(link.claim.cells, link.claim.digits);
    else
        markClaim(link.claim);
    const Tone tone = link.claim.holds ? Tone::Pattern : Tone::Other;
    for (const Cell cell : link.claim.cells)
        frame(cell, isDeadEnd(link) ? Tone::Wrong : tone);
}

void LinkWalker::showOverview(int first, int last, int depth)
{
    startPage(depth);
    markGroups();
    for (int index = first; index <= last && index < first + maxOverviewLinks; ++index) {
        const Link& link = links()[index];
        if (link.rule == LinkReason::LastDigit)
            showCandidates(link.claim.cells);
        markClaim(link.claim);
        drawArrows(link, false);
    }
}

void LinkWalker::markClaim(const Claim& claim)
{
    const auto isOfClaim = [&](const Marks::Badge& badge) {
        return claim.digits.has(badge.candidate.digit)
            && std::ranges::count(claim.cells, badge.candidate.cell) > 0;
    };
    const auto isForced = [&](const Marks::Badge& badge) {
        return badge.style == Style::Placed && isOfClaim(badge);
    };
    if (std::ranges::any_of(page().marks.badges, isForced))
        return;
    std::erase_if(page().marks.badges, isOfClaim);
    badge(claim.cells, claim.digits, claim.holds ? Tone::Pattern : Tone::Other,
          claim.holds ? Style::Solid : Style::Ring);
}

void LinkWalker::markEarlier()
{
    int age = static_cast<int>(inScope_.size());
    for (const int earlier : inScope_) {
        const Link& link = links()[earlier];
        const bool isRecent = --age < maxEarlierLinks;
        if (link.rule == LinkReason::Supposed) {
            for (const Cell cell : link.claim.cells)
                frame(cell, Tone::Third);
        }
        if (isRecent || link.rule == LinkReason::Supposed || link.claim.holds)
            markClaim(link.claim);
        if (isRecent && earlier <= shownBefore_)
            drawArrows(link, true);
    }
}

void LinkWalker::markTrial()
{
    // The board keeps every digit that has been forced, so that the reader need keep none.
    int age = static_cast<int>(inScope_.size());
    for (const int earlier : inScope_) {
        const Link& link = links()[earlier];
        const bool isSupposed = link.rule == LinkReason::Supposed;
        if (isSupposed)
            frame(link.claim.cells.front(), Tone::Third);
        const bool isRecent = --age < maxTrialLinks;
        if (link.claim.holds && link.claim.cells.size() == 1 && (isRecent || isSupposed))
            badge(link.claim.cells, link.claim.digits, isSupposed ? Tone::Third : Tone::Pattern,
                  Style::Placed);
    }
}

void LinkWalker::drawArrows(const Link& link, bool faint)
{
    if (isDeadEnd(link)) {
        // Its causes are the struck candidates themselves, so point from what struck them.
        for (const int cause : link.causes) {
            if (links()[cause].rule != LinkReason::Refuted)
                drawArrows(links()[cause], faint);
        }
        return;
    }
    const std::size_t count = std::min(link.causes.size(), faint ? 1 : maxArrowsIntoLink);
    for (const int cause : std::span(link.causes).first(count)) {
        markClaim(links()[cause].claim);
        const auto [from, to] = arrowEnds(links()[cause].claim, link.claim);
        // A cage may rule out the very digit that was put in it.
        if (from == to)
            continue;
        page().marks.arrows.push_back(
            {from, to, link.claim.holds ? Tone::Pattern : Tone::Other, !link.claim.holds, faint});
    }
}

std::pair<Candidate, Candidate> LinkWalker::arrowEnds(const Claim& from, const Claim& to) const
{
    std::pair<Candidate, Candidate> ends;
    int shortest = std::numeric_limits<int>::max();
    for (const Cell start : from.cells) {
        for (const Cell end : to.cells) {
            const Location one = shape().locationOf(start);
            const Location other = shape().locationOf(end);
            const int length = std::abs(one.row - other.row) + std::abs(one.column - other.column);
            if (length < shortest) {
                shortest = length;
                ends = {{start, (from.digits & position().candidates(start)).first()},
                        {end, (to.digits & position().candidates(end)).first()}};
            }
        }
    }
    return ends;
}

} // namespace nonet
