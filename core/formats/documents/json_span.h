#pragma once

#include "core/formats/read.h"

#include <string_view>

class QJsonValue;

namespace nonet {

/// The items of a list, or the members of an object, as parts of the text. A large file is searched
/// this way, in its own order, and only its small parts are made into values.
class JsonItems {
public:
    /// The text of a list or an object, with its brackets.
    explicit JsonItems(std::string_view container)
        : rest_(container.substr(1, container.size() - 2))
    {}

    struct Item {
        /// Without its quotes. Empty in a list.
        std::string_view key;
        std::string_view value;
    };
    /// Empty at the end, and at a fault.
    std::optional<Item> next();
    /// What is not well formed, or nothing.
    std::string_view fault() const { return rest_; }

private:
    std::string_view takeValue();

    std::string_view rest_;
};

inline bool isJsonContainer(std::string_view value)
{
    return value.starts_with('[') || value.starts_with('{');
}

/// No board or short list of cells is larger, however it is indented.
inline constexpr std::size_t smallJsonBytes = std::size_t{256} * 1024;

/// An error's line counts from the start of the text.
Result<QJsonValue, ReadError> parseJson(std::string_view text);
/// What a text or a number says, and nothing for any other value.
std::string textOfJson(std::string_view value);

} // namespace nonet
