#pragma once

// narrow() for each form. Only this folder needs them.

#include "core/model/constraints/constraint.h"

#include <algorithm>

namespace nonet {

bool narrowForm(const Sum& sum, std::span<Digits> options, std::vector<Need>* needs);
bool narrowForm(const Automaton& automaton, std::span<Digits> options, std::vector<Need>* needs);

/// Gathers what cells that are all different can hold, from the sets of digits that they might.
class SetSupport {
public:
    explicit SetSupport(std::span<Digits> options) : options_(options)
    {
        std::fill_n(supported_.begin(), options.size(), 0);
    }

    /// Takes a set with one digit for each cell. One round of singles tests whether it fits.
    void offer(Digits set)
    {
        std::uint32_t once = 0;
        std::uint32_t twice = 0;
        std::uint32_t forced = 0;
        for (const Digits options : options_) {
            const std::uint32_t left = (options & set).bits();
            if ((left & ~forced) == 0)
                return;
            forced |= (left & (left - 1)) == 0 ? left : 0;
            twice |= once & left;
            once |= left;
        }
        if (once != set.bits())
            return;
        for (std::size_t i = 0; i < options_.size(); ++i) {
            const std::uint32_t left = (options_[i] & set).bits();
            const std::uint32_t alone = left & ~twice;
            const std::uint32_t free = (left & (left - 1)) == 0 ? left : left & ~forced;
            supported_[i] |= alone == 0 ? free : (alone & (alone - 1)) == 0 ? alone : 0;
        }
        common_ &= set;
    }

    /// Narrows the options to what some set supports. False if a cell is left without any.
    bool apply()
    {
        bool isOpen = true;
        for (std::size_t i = 0; i < options_.size(); ++i) {
            options_[i] = Digits::fromBits(supported_[i]);
            isOpen &= supported_[i] != 0;
        }
        return isOpen;
    }

    /// The digits of every set that fits.
    Digits common() const { return common_; }

private:
    std::span<Digits> options_;
    std::array<std::uint32_t, maxSize> supported_;
    Digits common_ = Digits::upTo(maxSize);
};

} // namespace nonet
