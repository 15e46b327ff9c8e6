#pragma once

#include <utility>

namespace nonet {

/// While one of these lives, its thread writes English, whatever language the program speaks. It is
/// for counting a hint's words.
class InEnglish {
public:
    InEnglish() = default;
    ~InEnglish() { flag() = before_; }
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

    static bool isWanted() { return flag(); }

private:
    static bool& flag()
    {
        thread_local bool isWanted = false;
        return isWanted;
    }

    bool before_ = std::exchange(flag(), true);
};

} // namespace nonet
