#pragma once

#include <optional>
#include <utility>

namespace nonet {

/// Keeps what was last worked out, and what for. A game asks about one board again and again, so a
/// thread_local one of these spares nearly all the work, and needs no lock.
template <class Key, class Value>
class Latest {
public:
    template <class Make>
    const Value& of(const Key& key, Make make)
    {
        if (!kept_ || kept_->first != key)
            kept_ = {key, make()};
        return kept_->second;
    }

    void forget() { kept_.reset(); }

private:
    std::optional<std::pair<Key, Value>> kept_;
};

} // namespace nonet
