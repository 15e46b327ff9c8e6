#include "core/booklet/booklet.h"

#include "core/model/random.h"

namespace nonet {

std::vector<Level> levelsBetween(Level one, Level other, Variant variant, int size)
{
    std::vector<Level> levels = levelsFor(variant, size);
    std::erase_if(levels, [&](Level level) {
        return level < std::min(one, other) || level > std::max(one, other);
    });
    return levels;
}

std::vector<std::uint64_t> sharesOf(std::uint64_t count, std::size_t levels)
{
    std::vector<std::uint64_t> shares(levels, count / levels);
    const std::uint64_t over = count % levels;
    for (std::uint64_t index = 0; index < over; ++index)
        ++shares[count < levels && over > 1 ? index * (levels - 1) / (over - 1) : index];
    return shares;
}

std::vector<Request> requestsFor(const Booklet& booklet)
{
    std::vector<Request> requests;
    if (booklet.technique) {
        requests.assign(
            booklet.count,
            {.technique = booklet.technique, .variant = variantFor(*booklet.technique)});
    } else {
        const std::vector<std::uint64_t> shares = sharesOf(booklet.count, booklet.levels.size());
        for (std::size_t index = 0; index < shares.size(); ++index) {
            requests.insert(requests.end(), shares[index],
                            {.shape = Shape::classic(booklet.size),
                             .level = booklet.levels[index],
                             .symmetry = Symmetry::Rotate,
                             .variant = booklet.variant});
        }
    }
    Random seeds(booklet.seed);
    for (Request& request : requests)
        request.seed = seeds.next();
    return requests;
}

} // namespace nonet
