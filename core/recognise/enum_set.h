#pragma once

#include <cstdint>
#include <initializer_list>

namespace nonet::recognition {

/// A set of the values of an enumeration that has at most 32.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values)
    {
        for (const Enum value : values)
            add(value);
    }
    static constexpr EnumSet all()
    {
        EnumSet set;
        set.bits_ = ~set.bits_;
        return set;
    }

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool has(Enum value) const { return (bits_ & bitOf(value)) != 0; }
    constexpr void add(Enum value) { bits_ |= bitOf(value); }
    constexpr void add(EnumSet other) { bits_ |= other.bits_; }

private:
    static constexpr std::uint32_t bitOf(Enum value) { return 1U << static_cast<int>(value); }

    std::uint32_t bits_ = 0;
};

} // namespace nonet::recognition
